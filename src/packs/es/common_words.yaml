# Frequent words of requests, by which `check` tells the language of an example. Model-written.
[
  a, al, algo, cómo, con, cuál, cuándo, cuánto, de, del, dónde, el, en, es, esta, está, este, esto, favor, gracias,
  hacer, hay, hola, hoy, la, las, le, lo, los, mañana, más, me, mi, mis, muy, necesito, no, nos, para, pero, pon, por,
  puede, puedes, puedo, qué, quiero, quisiera, se, ser, si, sin, son, su, te, tengo, tu, un, una, unos, y, ya, yo
]
