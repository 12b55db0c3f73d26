# The words of a reply to a question. A language model wrote them.
# The longest entry at a word counts. An entry may stand in several lists.

"yes": [ja, j, jawohl, jo, jep, jup, klar, na klar, natürlich, selbstverständlich, sicher, ich bin sicher, ich bin mir sicher,
  auf jeden fall, unbedingt, gern, gerne, einverstanden, bestätige, bestätigt, bestätigen, mach das, mach es, mach's,
  machen sie das, tu das, tu es, tun sie das, ausführen, los, leg los, weiter, nur zu, warum nicht, 👍, ✅]
approvals: [ok, okay, gut, in ordnung, alles klar, richtig, korrekt, genau, stimmt, passt, perfekt, prima, super, toll,
  bestens, wunderbar, ausgezeichnet, geht klar, so ist es, kein problem, nichts dagegen, mhm, 👌]
"no": [nein, "n", nee, ne, nö, nicht, nie, niemals, kein, keine, keinen, keins, keines, keiner, nichts, weder noch,
  auf keinen fall, lieber nicht, besser nicht, bloß nicht, natürlich nicht, etwas anderes, was anderes, 👎, ❌]
cancels: [abbrechen, abbruch, brich ab, stopp, stop, stornieren, beenden, vergiss es, vergiss das, vergessen sie es, lass es,
  lass mal, lass gut sein, lassen sie es, egal, doch nicht, jetzt nicht, heute nicht, nicht mehr, ein andermal,
  vielleicht später, hat sich erledigt, anders überlegt]
changes: [falsch, falsche, falscher, fehler, vertippt, stimmt nicht, nicht richtig, nicht ganz, ändern, ändere, korrigiere,
  anders, andere, anderer, anderes, anderen, lieber, statt, anstatt, stattdessen, sondern, eigentlich, ich meine,
  ich meinte, ich sagte, mach daraus, anders überlegt]
stalls: [warte, warten sie, moment, einen moment, augenblick, einen augenblick, sekunde, eine sekunde, noch nicht, mal sehen,
  mal schauen, ich schaue nach, ich schau nach, ich schau mal, ich sehe nach, nachsehen, nachschauen, nachfragen,
  überlegen, hm, hmm, vielleicht, eventuell, möglicherweise, wahrscheinlich, ich glaube schon, nicht sicher, weiß nicht,
  weiß ich nicht, weiß es nicht, keine ahnung, kommt darauf an, ich melde mich, ich sag ihnen, ich sage ihnen,
  ich sag dir, ich sage dir, 🤔]
padding: [bitte, danke, danke schön, dankeschön, vielen dank, besten dank, ach, ah, oh, äh, ähm, na, also, entschuldigung,
  sorry, hallo, ich, wir, mir, mich, uns, du, sie, es, das, dies, der, die, den, dem, ein, eine, einen, mein, meine, alles,
  ist, sind, bin, will, möchte, kannst, können, klingt, so, sehr, ganz, völlig, doch, mal, jetzt, dann, und, für, mit, an]
additions: [und, auch, außerdem, noch, dazu, ebenfalls, was ist mit, wie wäre es mit, dasselbe für, das gleiche für]
pointers: [es, ihn, das, diese, dieser, dieses, diesen, dort, dorthin]
repeats: [dasselbe, derselbe, dieselbe, denselben, gleiche, gleichen, nochmal, noch einmal]
positions:
  - [erste, erster, erstes, ersten, ersteres, eins]
  - [zweite, zweiter, zweites, zweiten, letzteres, zwei]
  - [dritte, dritter, drittes, dritten, drei]
last: [letzte, letzter, letztes, letzten]

# What stands around a value.
namings: [ist, sind, war, wäre, heißt, heiße, lautet, namens, auf den namen, ich meine, ich meinte, ich sagte]
frames: [er, ihr, sein,
  name, namen, titel, option, nummer, etwas, jemand, person, personen, empfänger, empfängerin, ort, gegend, stadt, ziel,
  adresse, datum, tag, uhrzeit, betrag, summe, will, möchte, brauche, hätte, würde, soll, denke, dachte, glaube, suche,
  such, nimm, nehme, nehmen, geht, gehen, fahre, fahren, mach, machen, gib, schick, schicke, schicken, sende, senden, buche,
  buchen, nähe, möglich, am besten, neue, neuen, aber]
text_frames: [sag, schreib, sag ihm, sag ihr, sag ihnen, schreib ihm, schreib ihr]
text_slots: [nachricht, text, notiz, kommentar, inhalt, beschreibung, grund, frage, betreff, verwendungszweck]
name_openers: [neue, neuen, stadt]
joiners: [der, die, das, von, vom, zu, zum, zur, und, am, van, de]
