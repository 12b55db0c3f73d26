# Frequent words of requests, by which `check` tells the language of an example. Model-written.
[
  aber, alle, als, am, an, auch, auf, aus, bei, bin, bitte, brauche, danke, das, dem, den, der, des, die, du, ein,
  eine, einem, einen, einer, es, für, gibt, habe, hallo, hat, heute, ich, ihr, im, in, ist, kann, kannst, kein, keine,
  können, mach, mein, meine, meinem, meinen, meiner, mich, mir, mit, möchte, morgen, nach, nicht, noch, oder, sie,
  sind, so, und, uns, vom, von, wann, warum, was, welche, wie, will, wir, wird, wo, zeig, zu, zum, zur
]
