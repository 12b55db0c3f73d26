# Frequent words of requests, by which `check` tells the language of an example. Model-written.
[
  a, about, all, an, and, any, are, at, be, can, could, do, does, for, from, get, give, have, hello, help, how, i, in,
  is, it, make, me, my, need, no, not, of, off, on, one, out, please, set, show, so, some, tell, thanks, that, the,
  there, this, to, today, tomorrow, turn, up, want, was, we, what, when, where, which, who, why, will, with, would,
  you, your
]
