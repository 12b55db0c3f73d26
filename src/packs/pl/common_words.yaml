# Frequent words of requests, by which `check` tells the language of an example. Model-written.
[
  a, ale, będzie, chcę, chciałabym, chciałbym, co, cześć, czy, dla, do, dziękuję, dzisiaj, gdzie, i, ile, jak, jaka,
  jaki, jakie, jest, jutro, już, kiedy, mam, mi, mnie, mogę, moja, moje, mojego, mojej, moją, mój, możesz, na, nie, o,
  od, po, pokaż, potrzebuję, proszę, przez, są, się, ten, to, ustaw, w, włącz, wyłącz, z, za, że
]
