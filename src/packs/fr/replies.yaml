# The words of a reply to a question. A language model wrote them.
# The longest entry at a word counts. An entry may stand in several lists.

"yes": [oui, o, ouais, ouaip, bien sûr, évidemment, absolument, certainement, tout à fait, affirmatif, je confirme, confirme,
  confirmé, confirmer, je valide, valide, validez, j'accepte, d'accord, vas-y, allez-y, allons-y, fais-le, faites-le,
  continue, continuez, volontiers, je veux bien, je suis sûr, je suis sûre, pourquoi pas, 👍, ✅]
approvals: [ok, okay, dac, bon, bien, c'est bon, c'est ça, c'est bien ça, c'est cela, exact, c'est exact, exactement, correct,
  c'est correct, parfait, c'est parfait, super, génial, excellent, impeccable, nickel, entendu, voilà, ça marche, ça va,
  ça me va, ça me convient, pas de problème, pas de souci, aucun problème, 👌]
"no": [non, "n", nan, négatif, ne, pas, jamais, pas du tout, surtout pas, pas question, plutôt pas, bien sûr que non, aucun,
  aucune, rien, ni, ni l'un ni l'autre, autre chose, 👎, ❌]
cancels: [annule, annuler, annulez, stop, arrête, arrêtez, quitter, laisse tomber, laissez tomber, oublie, oubliez,
  tant pis, peu importe, pas maintenant, pas aujourd'hui, plus tard, une autre fois, pas la peine, j'ai changé d'avis,
  finalement non, tout compte fait]
changes: [faux, fausse, erreur, incorrect, mauvais, mauvaise, trompé, trompée, pas ça, pas bon, pas bonne, change, changer,
  changez, modifie, modifiez, corrige, corrigez, autre, plutôt, au lieu de, à la place, en fait, finalement, je veux dire,
  je voulais dire, j'ai dit, j'ai changé d'avis, tout compte fait]
stalls: [attends, attendez, un instant, un moment, une seconde, deux secondes, pas encore, je vérifie, je regarde,
  je vais vérifier, je vais voir, je dois vérifier, je réfléchis, laisse-moi vérifier, laissez-moi vérifier,
  laisse-moi réfléchir, laissez-moi réfléchir, voyons, hum, hmm, peut-être, probablement, sans doute, je suppose,
  je crois que oui, pas sûr, pas sûre, je ne sais pas, je sais pas, je ne sais plus, aucune idée, ça dépend, 🤔]
padding: [s'il te plaît, s'il vous plaît, stp, svp, merci, merci beaucoup, merci bien, ah, oh, euh, ben, eh, pardon, désolé,
  désolée, bonjour, je, moi, me, nous, tu, vous, c'est, ce, ça, cela, le, la, les, un, une, mon, ma, tout, est, sont, suis,
  veux, peux, pouvez, semble, très, vraiment, maintenant, alors, donc, et, à, de, du, pour, avec, monsieur, madame]
additions: [et, aussi, également, en plus, ajoute, ajoutez, et pour, pareil pour, même chose pour]
pointers: [ça, cela, ce, cet, cette, ces, celui, celle, là-bas]
repeats: [même, pareil, encore, à nouveau]
positions:
  - [premier, première, 1er, 1re]
  - [deuxième, second, 2e, deux]
  - [troisième, 3e, trois]
last: [dernier, dernière]

# What stands around a value.
namings: [est, c'est, sont, était, sera, serait, s'appelle, m'appelle, appelé, nommé, au nom de, je veux dire, je voulais dire,
  j'ai dit]
frames: [il, elle, lui,
  nom, titre, option, numéro, chose, quelqu'un, personne, personnes, destinataire, bénéficiaire, lieu, endroit, quartier,
  ville, destination, adresse, date, jour, heure, montant, somme, total, veux, voudrais, aimerais, souhaite, préfère, besoin,
  pense, pensais, crois, cherche, essaie, prends, vais, aller, mets, mettez, fais, faites, choisis, donne, envoie, envoyez,
  envoyer, réserve, réservez, disons, près, près de, possible, nouveau, nouvelle, mais]
text_frames: [dis, dites, écris, dis-lui, dites-lui, dis-leur, dis-lui que, dites-lui que, dis-leur que]
text_slots: [message, texte, note, commentaire, contenu, description, motif, raison, question, objet]
name_openers: [nouveau, nouvelle, ville]
joiners: [de, du, des, la, le, les, et, sur, van, von]
