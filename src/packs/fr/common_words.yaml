# Frequent words of requests, by which `check` tells the language of an example. Model-written.
[
  a, ai, au, aujourd, aux, avec, bonjour, ça, ce, cette, combien, comment, dans, de, demain, des, du, elle, en, es,
  est, et, faire, il, j, je, l, la, le, les, ma, mais, me, merci, mes, mets, moi, mon, ne, nous, on, où, ou, par, pas,
  peut, peux, plaît, pour, pouvez, que, quel, quelle, qui, sont, suis, sur, te, tu, un, une, veux, votre, voudrais,
  vous, y
]
