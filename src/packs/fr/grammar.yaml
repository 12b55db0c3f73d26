# French word lists, written by a language model. docs/languages.md says what each is for.

word_order: {noun_first: true}
word_forms:
  endings: [e, s, x, es, er, ez, ée, ées, ons, ent, iez, ir, is, issez, re, ation, ations, ement, ements, age, ure, eture]
  past_endings: [é, ée, és, ées, ait, aient]
  plural_endings: [s, x]
  false_endings: [ité, café, télé, clé, côté, entrée, journée, soirée, année, idée, durée, arrivée, données, fait, plait, souhait,
    forfait, retrait, extrait, lait]
  conjugations:
    er: [e, es, ez, iez]
    ir: [is, issez]
    dre: [ds, dez]
    ttre: [ts, ttez]
  irregular_commands:
    ouvrir: [ouvre, ouvres, ouvrez]
    faire: [fais, faites, fasses, fassiez]
    dire: [dis, dites]
    lire: [lis, lisez]
    écrire: [écris, écrivez]
    éteindre: [éteins, éteint, éteignez, éteignes]
    prendre: [prenez]
    envoyer: [envoie, envoies]
    renvoyer: [renvoie]
    payer: [paie]
    nettoyer: [nettoie]
    appeler: [appelle]
    rappeler: [rappelle]
    renouveler: [renouvelle]
    traduire: [traduis, traduisez]
    réduire: [réduis, réduisez]
    détruire: [détruis, détruisez]
    suivre: [suivez]
    prévenir: [préviens, prévenez]
    désinscrire: [désinscris, désinscrivez]
    inscrire: [inscris, inscrivez]
  elisions: [l, d, j, m, t, s, "n", c, qu, jusqu, lorsqu, puisqu, quelqu]
  prohibitive_endings: [ez]

connectors: [et, mais, aussi, donc, alors, ainsi que, pourtant, cependant, du coup, par contre]
sequencers: [puis, ensuite, et après, après ça, et enfin, et aussi, au passage, en plus]
alternatives: [ou, ni]
subordinators: [si, quand, lorsque, lorsqu, parce que, parce qu, puisque, puisqu, car, pendant, avant, après, depuis, jusqu, dès,
  dans, avec, pour, selon, en cas de, à moins que, sauf si]
abbreviations: [m, mme, mlle, dr, etc, av, bd, st, env, réf]

fillers: [bonjour, bonsoir, salut, coucou, hé, hey, ok, bon, ben, bah, euh, voilà, allez, maintenant, juste, simplement, d'abord,
  en fait, finalement, peut être, oui, non, pardon, désolé, désolée, excusez moi, excuse moi, merci, merci beaucoup,
  merci d'avance, au fait, aujourd'hui, demain, ce soir, urgent, vite, vraiment, surtout, madame, monsieur, vas y, allez y]
courtesies: [s'il vous plaît, s'il te plaît, svp, stp, je vous prie, je te prie]
direct_requests: &direct [peux tu, pouvez vous, pourrais tu, pourriez vous, tu peux, vous pouvez, tu pourrais, vous pourriez,
  est ce que tu peux, est ce que vous pouvez, est ce que tu pourrais, est ce que vous pourriez, veux tu, voulez vous,
  voudriez vous, veuillez, merci de, merci d, merci de bien vouloir, bien vouloir, prière de, faudrait, jveux, je vous prie de, je vous demande de,
  je vous demande d, je te demande de, je veux, je voudrais, j'aimerais, j'aimerais bien, jaimerais, je souhaite,
  je souhaiterais, je désire, je demande, j'exige, nous voulons, nous souhaitons, nous voudrions, on veut, on voudrait,
  je veux que tu, je veux que vous, je voudrais que tu, je voudrais que vous, j'aimerais que tu, j'aimerais que vous,
  j'ai besoin de, j'ai besoin d, j'aurais besoin de, j'aurais besoin d, il me faut, il me faudrait, il faut, il faudrait, faut,
  il faut que je, il faut que tu, il faut que vous, je dois, tu dois, vous devez, j'ai décidé de, j'ai décidé d, je préfère,
  je veux que, je voudrais que, j'aimerais que, je souhaite que,
  aide moi à, aidez moi à, n'oublie pas de, n'oublie pas d, n'oubliez pas de, n'oubliez pas d, pense à, pensez à]
requests: *direct
permissions: [puis je, je peux, pourrais je, je pourrais, est ce que je peux, est ce qu'on peut, peut on, on peut,
  est il possible de, est il possible d, serait il possible de, serait il possible d, est ce possible de, est ce possible d,
  c'est possible de, c'est possible d, possible de, possible d, y a moyen de, y a t il moyen de, comment, comment puis je,
  comment faire pour, comment je peux, comment je fais pour, où puis je, je pense à, j'envisage de, j'envisage d,
  je crois que je vais]
wishes: [je veux, je voudrais, j'aimerais, je souhaite, je souhaiterais, je désire, je demande, j'exige, j'ai besoin de,
  j'ai besoin d, il me faut, il me faudrait, je veux que, je voudrais que, j'aimerais que, je souhaite que]
passives: [soit, soient, doit être, doivent être]

prohibitions: [ne pas, ne jamais, ne plus, ne surtout pas, merci de ne pas, merci de ne plus, veuillez ne pas, prière de ne pas,
  pas besoin de, pas besoin d, inutile de, inutile d, pas la peine de, pas la peine d, ce n'est pas la peine de,
  il ne faut pas, il ne faut surtout pas, faut pas, je ne veux pas que vous, je ne veux pas que tu, je ne veux pas qu'on,
  je veux pas que tu, je veux pas que vous, tu ne dois pas, vous ne devez pas, en aucun cas, hors de question de,
  pas question de, interdit de, je vous interdis de]
verb_negators: [ne, "n"]
late_negators: [pas, jamais]
not_prohibitions: [oublie, oubliez, hésite, hésitez]
urgings: [oublier, hésiter]
denials: [ne, "n", pas, jamais, aucun, aucune]
negators: [pas]
refusals: [non, pas de, pas d]
restrictors: [juste, seulement, plutôt]
emphases: [surtout]
avoiders: [sans, au lieu de, au lieu d, plutôt que de, éviter de, éviter d]
replacers: [au lieu de, au lieu d, plutôt que]
stoppers: [arrêter de, arrêter d, cesser de, cesser d]
endings: [arrêter, stopper, cesser, annuler, résilier, désactiver, éteindre, couper, bloquer, désabonner, désinscrire]
hedges: [je pense que, je crois que]
retractions: [non attends, attends non, ah non, en fait non, finalement non, laisse tomber, laissez tomber, oublie ça,
  je plaisante, je rigole, j'ai changé d'avis, tout compte fait]
amendments: [je veux dire, je voulais dire, ou plutôt]
excluders: [pas, non, sans, sauf, hormis, excepté, à part, au lieu de, au lieu d, plutôt que, mais pas, tout sauf, pas de, pas d]

questions: [quel, quelle, quels, quelles, quoi, qui, que, qu'est ce, c'est quoi, c'est quand, c'est combien, où est, où sont,
  où en est, où se, où ça, où puis je, quand, comment, combien, lequel, laquelle, à quelle, à quel, est ce que, est ce qu,
  est ce, y a t il, avez vous, as tu, ai je, dois je, faut il, puis je, je me demande]
explanations: [pourquoi, comment ça se fait, pour quelle raison]
state_questions: [combien de, qui, est ce que la, est ce que le, est ce que les, est ce que l, est ce que mon, est ce que ma,
  est ce que j'ai, ai je, as tu]
confirmations: [oui, ouais, ok, d'accord, bien sûr, exact, exactement, c'est ça, c'est bon, je confirme, vas y, allez y, parfait,
  tout à fait, non, non merci, pas du tout]
compliments: [merci pour, bravo pour, joli, jolie, super, génial]

verbs: [accepter, acheter, activer, actualiser, afficher, aider, ajouter, allumer, annuler, appeler, appliquer, archiver, armer,
  arrêter, arroser, aspirer, augmenter, baisser, bloquer, calculer, changer, charger, chauffer, chercher, clore, clôturer,
  commander, comparer, configurer, confirmer, connecter, consulter, contacter, convertir, copier, corriger, couper, créer,
  débloquer, déclarer, déconnecter, demander, démarrer, déplacer, désabonner, désactiver, désarmer, descendre, désinscrire,
  désinstaller, détruire, déverrouiller, diminuer, dire, donner, échanger, écrire, effacer, effectuer, enlever, enregistrer,
  envoyer, éteindre, exécuter, expliquer, exporter, faire, faire opposition, fermer, formater, garder, geler, générer, imprimer,
  indiquer, inscrire, installer, inviter, jouer, laisser, lancer, lever, lire, mettre, mettre fin à, modifier, monter, montrer,
  nettoyer, noter, ouvrir, parler, partager, passer, payer, planifier, prendre, préparer, prévenir, procéder à, procéder au, programmer, publier,
  rappeler, réactiver, recharger, rechercher, récupérer, redémarrer, réduire, refuser, régler, réinitialiser, rembourser,
  remettre, remplacer, renouveler, renvoyer, répondre, reporter, réserver, résilier, restaurer, résumer, retirer, retourner,
  réveiller, signaler, stopper, suivre, supprimer, suspendre, tamiser, télécharger, traduire, transférer, trouver, utiliser,
  valider, vendre, vérifier, verrouiller, verser, vider, virer, voir]
switching_verbs: [allumer, éteindre, ouvrir, fermer, activer, désactiver, verrouiller, déverrouiller, bloquer, débloquer, couper,
  armer, désarmer, arrêter]
undoing_verbs: [annuler, supprimer, effacer, enlever, retirer, résilier]
making_verbs: [mettre, créer, ajouter, réserver, programmer, planifier, commander, envoyer, rappeler, prendre]
light_verbs: [faire, effectuer, lancer, exécuter, procéder à, procéder au, demander]
informing_verbs: [expliquer, dire, montrer, afficher, savoir, connaître, comprendre, voir, consulter, chercher, trouver, vérifier,
  écrire, traduire, rappeler, noter, comparer, simuler, attendre, éviter, empêcher, annuler, récupérer, restaurer, garder,
  conserver, laisser, prévenir, réfléchir, programmer, rouvrir, réactiver, renouveler, reprendre]
separating_verbs: [enlever, retirer]
relay_verbs: [dire, demander, écrire, prévenir, rappeler]
text_verbs: [traduire, résumer, corriger, relire, reformuler, analyser]
lookups: [chercher, rechercher, chercher sur internet]
auxiliaries: [est, sont, était, étaient, sera, serait, ont, a été, avait, va, vont, peut, doit, veut, coûte, prend, signifie]
past_forms: [fait, dit, mis, pris, reçu, perdu, vu, eu, voulu, ouvert, ouverte, écrit, clos]
subjects: [je, j, tu, il, elle, "on", nous, vous, ils, elles, c, ça, ce n, quelqu'un, personne, jai, y a]
clitics: [me, m, te, t, se, s, le, la, les, l, lui, leur, "y", ce]
objects: [moi, nous, lui, toi, me, m]
speakers: [moi, nous]
pronouns: [ça, cela]
determiners: [le, la, les, l, un, une, des, mon, ma, mes, ton, ta, tes, son, sa, ses, notre, nos, votre, vos, leur, leurs, ce,
  cet, cette, ces, chaque, quelques, tout, toute, tous, toutes]
demonstratives: [ça, cela, ceci]
indefinites: [un, une, des, quelques, tout, toute, tous, toutes]
stop_words: [à, au, aux, de, d, du, en, par, sur, sous, entre, vers, chez, sans, que, qu, ne, "n", pas, plus, moins, très, trop,
  bien, peu, déjà, encore, ici, là, être, avoir, ai, as, avez, avons, suis, été, même, autre, cela, ceci, peux, possible]
prepositions: [à, au, aux, de, d, du, des, en, par, sur, sous, entre, vers, chez, dans, avec, pour, sans, sauf]
partitives: [de, d, du, des, dans, sur]
sources: [de, d, du, des]
places: [dans, de, d, du, des, au]
quantifiers: [tous, toutes, tout, toute, le reste de]
relatives: [qui, que, qu, dont, nommé, appelé]
conjunctions: [et, ainsi que]
infinitives: [de, d]
complementisers: [que, qu, disant]
hypotheticals: [si]

deferrals: [rappelle moi de, rappelle moi d, rappelle moi que, rappelez moi de, rappelez moi d, me rappeler de, me rappeler d,
  rappel pour, fais moi penser à]
relays: [rappelle moi, rappelez moi, me rappeler, rappel, une note, une tâche, un message, un mail]
notings: [note que, souviens toi que, retiens que]
how_tos: [comment]
text_nouns: [texte, mail, message, paragraphe, phrase, article, lettre]
pointers: [ceci, ci dessous, ci dessus, suivant]
times: [aujourd'hui, demain, plus tard, matin, soir, nuit, midi, minuit, semaine, mois, an, année, minutes, heure, heures, jours,
  lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
presents: [maintenant, tout de suite, immédiatement, aujourd'hui, dès maintenant, dès aujourd'hui, au plus vite]
past_times: [hier, avant hier, déjà, viens de, viens d, la semaine dernière, le mois dernier, l'année dernière, l'an dernier]
manners: [définitivement, complètement, entièrement, immédiatement, rapidement, totalement, tout de suite, en urgence, d'urgence,
  pour de bon, au plus vite, maintenant, vite, bien]
conditions: [si, s'il, s'ils, quand, lorsque, lorsqu, dès que, dès qu, une fois que, une fois qu, à moins que, à condition,
  au cas où, en cas de, sauf si, sinon, tant que, après que, avant que]
politenesses: [s'il vous plaît, s'il te plaît, si possible, si tu peux, si vous pouvez, si c'est possible, quand tu peux,
  quand vous pouvez, quand vous pourrez, dès que possible]
reports: [dit, disait, disent, écrit, indique, demandé, conseillé, suggéré, crié, selon, exemple]
suppositions: [suppose, supposons, imagine, imaginons, admettons, en théorie, hypothétiquement, que se passe t il si]
doubts: [pas, non, jamais, rien, aucun, aucune, peut être, échoué, marche, fonctionne, erreur, mdr, lol]
reasons: [parce que, parce qu, car, puisque, puisqu, vu que, comme, donc]
plain_words: [dernier, dernière, derniers, actuel, actuelle, précédent, précédente, récent, vieux, vieille, ancien, ancienne,
  nouveau, nouvelle, entier, entière, prochain, prochaine, principal, principale, cours, définitif, définitive, fichu, numéro, compte, client, appli,
  application, système, suite, urgence, part, avance]
aspects: [nom, titre, ligne, autorisation, paramètre, préférence, historique, étiquette, commentaire, lien, bouton, option,
  politique, mot, code, notification, alerte, photo, page, session]

greetings: [bonjour, bonsoir, salut, coucou, hé, hey, excusez moi, excuse moi, euh]
polite_openers: [je vous prie de bien vouloir, s'il vous plaît, s'il te plaît, svp, stp, peux tu, pouvez vous, pourrais tu, pourriez vous, tu peux,
  vous pouvez, est ce que tu peux, est ce que vous pouvez, veuillez, merci de]
polite_endings: [s'il vous plaît, s'il te plaît, svp, stp, merci, merci beaucoup, merci d'avance]

synonyms:
  - [supprimer, suppression, effacer, enlever, retirer, détruire]
  - [annuler, résilier, mettre fin à, stopper]
  - [fermer, clôturer, clore, résilier]
  - [envoyer, virer, transférer, verser]
  - [payer, régler]
  - [bloquer, blocage, geler, faire opposition, suspendre]
  - [désactiver, couper, désarmer, éteindre]
  - [déverrouiller, débloquer]
  - [redémarrer, relancer]
  - [commande, achat]
  - [compte, profil]
  - [abonnement, forfait]

opposites:
  power:
    these: [allumer, activer, démarrer, lancer, reprendre, armer]
    those: [éteindre, désactiver, arrêter, couper, stopper, désarmer]
  amount:
    these: [monter, augmenter, lever]
    those: [baisser, diminuer, réduire, descendre, tamiser]
  order:
    these: [suivant, suivante]
    those: [précédent, précédente]
  existence:
    these: [créer, ajouter, programmer, planifier, réserver]
    those: [annuler, supprimer, effacer, enlever, retirer]
  opening:
    these: [ouvrir]
    those: [fermer]
reversible_verbs: [bloquer, verrouiller, geler, installer, connecter, abonner, inscrire, brancher, archiver]
reversing_prefixes: [dé, dés]
