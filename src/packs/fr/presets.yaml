# The examples that `preset:` gives an intent. A language model wrote them.
"yes": [oui, ouais, oui merci, oui s'il vous plaît, d'accord, bien sûr, tout à fait, exactement, c'est ça, c'est bon, ça marche,
  ça me va, volontiers, je confirme, vas-y, allez-y, parfait, pourquoi pas, pas de problème, ok, 👍, 👌, ✅]
"no": [non, non merci, nan, pas du tout, pas question, surtout pas, pas maintenant, pas vraiment, je ne pense pas, je préfère pas,
  ne fais pas ça, c'est faux, ce n'est pas ça, je ne suis pas d'accord, peut-être plus tard, attends un instant, 👎, ❌]
cancel: [annuler, annule ça, stop, arrête, laisse tomber, laissez tomber, oublie ça, tant pis, j'ai changé d'avis, quitter]
help: [aide, aide-moi, j'ai besoin d'aide, pouvez-vous m'aider, que sais-tu faire, comment ça marche, quelles sont mes options,
  je suis perdu, je ne sais pas quoi faire, qu'est-ce que je peux demander]
repeat: [répète, répétez, pouvez-vous répéter, encore une fois, pardon, qu'as-tu dit, je n'ai pas compris, je n'ai pas entendu]
greet: [bonjour, salut, bonsoir, coucou, hello, bonjour à vous, salut ça va, 👋]
thanks: [merci, merci beaucoup, merci bien, mille mercis, je vous remercie, c'est gentil, merci pour votre aide, 🙏]
goodbye: [au revoir, à bientôt, à plus, à demain, bonne journée, bonne nuit, je dois y aller, c'est tout pour aujourd'hui, ciao]
human: [parler à un humain, je veux parler à un conseiller, passez-moi quelqu'un, un opérateur, le service client,
  je ne veux pas parler à un robot, y a-t-il une vraie personne, je voudrais un responsable]
