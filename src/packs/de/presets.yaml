# The examples that `preset:` gives an intent. A language model wrote them.
"yes": [ja, ja bitte, jawohl, jep, klar, na klar, natürlich, gerne, genau, richtig, stimmt, einverstanden, in ordnung, passt,
  klingt gut, ich bestätige, mach das, nur zu, warum nicht, kein problem, ok, 👍, 👌, ✅]
"no": [nein, nee, nö, nein danke, auf keinen fall, lieber nicht, jetzt nicht, nicht wirklich, natürlich nicht, bitte nicht,
  ich glaube nicht, das will ich nicht, das ist falsch, das stimmt nicht, vielleicht später, warte einen moment, 👎, ❌]
cancel: [abbrechen, brich das ab, stopp, hör auf, vergiss es, lass es, schon gut, egal, ich habe es mir anders überlegt, beenden]
help: [hilfe, hilf mir, ich brauche hilfe, kannst du mir helfen, was kannst du, wie funktioniert das, welche möglichkeiten habe ich,
  ich komme nicht weiter, ich weiß nicht was ich tun soll, was kann ich dich fragen]
repeat: [wiederholen, wiederhole das, noch einmal, sag das nochmal, wie bitte, was hast du gesagt, das habe ich nicht verstanden]
greet: [hallo, hi, hey, guten morgen, guten tag, guten abend, moin, servus, grüß gott, 👋]
thanks: [danke, danke schön, vielen dank, danke dir, besten dank, das war hilfreich, danke für die hilfe, 🙏]
goodbye: [tschüss, auf wiedersehen, bis bald, bis später, gute nacht, ich muss los, das war's für heute, schönen tag noch, ciao]
human: [mit einem menschen sprechen, ich möchte einen mitarbeiter sprechen, verbinde mich mit dem kundenservice, berater bitte,
  ich will nicht mit einem bot reden, ist da eine echte person, kann ich den vorgesetzten sprechen]
