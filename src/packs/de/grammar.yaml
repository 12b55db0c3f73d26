# German word lists, written by a language model. docs/languages.md says what each is for.

word_order: {verb_last: true}
word_forms:
  endings: [e, en, "n", er, es, em, s, t, et, st, te, ten, ung, ungen]
  past_endings: [t, en]
  past_prefixes: [ge]
  plural_endings: [en, er, e, s, "n"]
  false_endings: [gerät, geräten, geben, gehen, geht, gegen, gestern, gebühren, gewicht, gehalt, geschäft, angebot, gehört]
  conjugations:
    en: [e, ""]
    ern: [ere, er, re]
    eln: [le, ele, el]
  irregular_commands:
    geben: [gib]
    nehmen: [nimm]
    lesen: [lies]
    helfen: [hilf]
    brechen: [brich]
    sehen: [sieh]
    sprechen: [sprich]
    werfen: [wirf]
    vergessen: [vergiss]
  separable_prefixes: [ab, an, auf, aus, ein, zu, zurück, weg, um, frei, hoch, runter, herunter, weiter, hinzu, vor, mit, los, neu,
    fest, nach, raus, scharf, unscharf]
  infixes: [zu]
  other_spellings: {ä: ae, ö: oe, ü: ue}
  capital_nouns: true

connectors: [und, aber, außerdem, auch, also, sowie, sondern, deshalb, daher, deswegen, jedoch]
sequencers: [dann, danach, anschließend, und zum schluss, und auch, nebenbei]
alternatives: [oder, noch nicht einmal]
subordinators: [wenn, falls, sobald, weil, da, während, bevor, nachdem, bis, seit, obwohl, in, im, am, an, auf, aus, zu, mit, für,
  bei, von, vom, wegen, laut]
abbreviations: [hr, fr, dr, nr, str, bzw, usw, ca, ggf, evtl, z, b, inkl]

fillers: [hallo, hi, hey, moin, servus, guten morgen, guten tag, guten abend, ok, okay, äh, ähm, na, so, jetzt, nun, einfach, erst,
  zuerst, eigentlich, vielleicht, ja, nein, entschuldigung, sorry, danke, vielen dank, übrigens, heute, morgen, dringend, schnell,
  kurz, mal, doch, noch, gerne, gern, nochmal, wieder, leider, sehr geehrte damen und herren]
courtesies: [bitte, bitteschön]
direct_requests: &direct [kannst du, können sie, könnt ihr, könntest du, könnten sie, könntet ihr, würdest du, würden sie,
  würdet ihr, magst du, kannste, ich möchte, ich will, ich würde, ich muss, ich brauche, ich bräuchte, ich benötige,
  ich hätte gern, ich hätte gerne, ich wünsche, ich verlange, ich bitte um, ich bitte sie, bitte um, wir möchten, wir wollen,
  wir brauchen, wir müssen, möchte, möchte ich, möchte ich sie bitten, will, will ich, würde ich, würde gern, würde gerne, muss ich, brauche, du sollst,
  du kannst, sie können, hiermit, lass uns, hilf mir, helfen sie mir, vergiss nicht, denk daran, dass sie, dass du, dass ihr]
requests: *direct
permissions: [kann ich, könnte ich, darf ich, können wir, kann man, ist es möglich, wäre es möglich, geht es, gibt es eine möglichkeit,
  wie kann ich, wie kann man, wo kann ich, ich überlege, ich glaube ich möchte]
wishes: [ich möchte, ich will, ich brauche, ich bräuchte, ich benötige, ich hätte gern, ich hätte gerne, ich wünsche, ich verlange,
  ich bitte um, bitte um, möchte, brauche]
serial_verbs: [lassen]

prohibitions: [auf keinen fall, keinesfalls, unter keinen umständen, bloß nicht, ja nicht, du brauchst nicht, du musst nicht,
  du sollst nicht, sie brauchen nicht, sie müssen nicht, kein grund]
late_negators: [nicht, nie, niemals, nichts, kein, keine, keinen, keinesfalls, auf keinen fall, nich]
not_prohibitions: [vergiss, vergessen, zögern]
urgings: [vergessen, zögern]
denials: [nicht, nie, niemals, kein, keine, keinen, nichts, nich]
negators: [nicht]
refusals: [nein, kein, keine, keinen]
necessities: [nötig, notwendig]
restrictors: [nur, lieber, sondern]
avoiders: [statt, anstatt]
replacers: [statt, anstatt]
endings: [stoppen, beenden, anhalten, pausieren, stornieren, kündigen, deaktivieren, ausschalten, abbestellen, sperren, aus]
hedges: [ich glaube, ich denke]
retractions: [nein warte, warte nein, ach nein, ach nee, doch nicht, lieber doch nicht, vergiss es, vergiss das, lass es, egal,
  nein danke, nur spaß, war ein witz, war nur spaß, ich habe es mir anders überlegt]
amendments: [ich meine, ich meinte, besser gesagt, beziehungsweise]
excluders: [nicht, kein, keine, keinen, ohne, außer, ausgenommen, statt, anstatt, bis auf, aber nicht, alles außer, nur nicht]

questions: [was, wer, wen, wem, wessen, welche, welcher, welches, welchen, wo, wohin, woher, wann, wie, wieviel, wofür, womit,
  bis wann, ab wann, gibt es, weißt du, wissen sie, habe ich, hab ich, hast du, haben sie, habt ihr, ich frage mich]
explanations: [warum, wieso, weshalb, aus welchem grund]
state_questions: [wie viele, wie lange, wer, ist die, ist das, ist der, ist mein, ist meine, ist im, ist noch, sind die,
  sind meine, sind alle, war die, war das, habe ich, hab ich, hast du, hat jemand, brennt, läuft]
confirmations: [ja, jawohl, ok, okay, klar, genau, richtig, stimmt, einverstanden, in ordnung, passt, bestätigt, mach das,
  natürlich, nein, nee, nein danke]
compliments: [danke für, vielen dank für, schönes, tolles, super, prima]

verbs: [abbestellen, abbrechen, abbuchen, abheben, abmelden, absagen, abschalten, abschließen, abspielen, aktivieren,
  aktualisieren, ändern, anfordern, anhalten, anlegen, anmachen, anmelden, anrufen, anschalten, ansehen, antworten, anzeigen,
  archivieren, auflösen, aufmachen, aufschließen, aufsperren, ausführen, ausmachen, ausschalten, beantragen, beenden, berechnen,
  bestätigen, bestellen, bezahlen, blockieren, brechen, buchen, deaktivieren, deinstallieren, dimmen, drehen, drucken,
  durchführen, einlösen, einrichten, einschalten, einstellen, entfernen, entriegeln, entschärfen, entsperren, erhöhen, erinnern,
  erklären, erstatten, erstellen, exportieren, fahren, finden, formatieren, freigeben, freischalten, fügen, führen, geben, gießen,
  halten, heizen, helfen, herunterladen, hinzufügen, hochfahren, holen, installieren, kaufen, kopieren, korrigieren, kündigen,
  laden, lassen, leeren, legen, leiten, lesen, löschen, lösen, machen, melden, nehmen, nennen, notieren, öffnen, pausieren,
  planen, prüfen, reaktivieren, reduzieren, regeln, reinigen, reklamieren, reservieren, richten, rufen, runterfahren, sagen,
  saugen, schalten, schicken, schließen, schreiben, sehen, senden, senken, setzen, speichern, sperren, spielen, sprechen,
  starten, stellen, stoppen, stornieren, suchen, tätigen, teilen, transferieren, trennen, übersetzen, überweisen, umbuchen,
  umtauschen, verbinden, verfolgen, verkaufen, verlängern, vernichten, verriegeln, verschicken, verschieben, wechseln, wecken,
  weiterleiten, widerrufen, wiederherstellen, wissen, zahlen, zeigen, zumachen, zurückgeben, zurückschicken, zurücksenden,
  zurücksetzen, zusammenfassen]
switching_verbs: [schalten, machen, einschalten, ausschalten, anschalten, abschalten, anmachen, ausmachen, öffnen, schließen,
  aufschließen, abschließen, aufmachen, zumachen, sperren, entsperren, verriegeln, entriegeln, aktivieren, deaktivieren, stoppen]
undoing_verbs: [stornieren, löschen, entfernen, absagen, abbrechen, kündigen, widerrufen, abbestellen]
making_verbs: [stellen, erstellen, anlegen, hinzufügen, buchen, reservieren, planen, bestellen, erinnern, einrichten]
light_verbs: [machen, ausführen, durchführen, führen, tätigen, veranlassen, vornehmen, starten, beantragen]
informing_verbs: [erklären, sagen, zeigen, anzeigen, nennen, wissen, erfahren, verstehen, sehen, suchen, finden, prüfen, fragen,
  schreiben, übersetzen, erinnern, notieren, vergleichen, simulieren, warten, vermeiden, verhindern, abbrechen, widerrufen,
  wiederherstellen, behalten, lassen, warnen, überlegen, planen, reaktivieren, verlängern, fortsetzen, zurücknehmen]
separating_verbs: [entfernen, nehmen]
relay_verbs: [sagen, fragen, schreiben, erinnern]
text_verbs: [übersetzen, zusammenfassen, korrigieren, fassen, umschreiben, analysieren]
lookups: [suchen, suchen nach, googeln]
auxiliaries: [ist, sind, bin, bist, war, waren, wird, werden, wurde, wurden, hat, haben, habe, hab, hast, hatte, kann, soll,
  sollte, muss, darf, will, wollte, wäre, kostet, dauert, bedeutet, passiert]
past_forms: [storniert, bezahlt, überwiesen, verschickt, verkauft, bestellt, abbestellt, beendet, entfernt, aktiviert, deaktiviert,
  blockiert, entsperrt, entriegelt, verriegelt, entschärft, erstattet, formatiert, verloren, sagte, schrieb, meinte]
subjects: [ich, du, er, sie, es, wir, man, jemand, niemand]
objects: [mir, mich, uns, ihn, ihm, ihnen, dir, dich, es]
speakers: [mir, mich, uns, ihm, ich, sie]
pronouns: [es, ihn, sie]
determiners: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, ne, nen, mein, meine, meinen, meinem, meiner, meines, dein,
  deine, sein, seine, ihr, ihre, ihren, unser, unsere, unseren, euer, eure, dieser, diese, dieses, diesen, diesem, jede, jeden,
  alle, alles]
demonstratives: [das, dies]
indefinites: [ein, eine, einen, alle, alles]
stop_words: [ab, zum, zur, ins, ans, beim, nach, über, unter, um, vor, durch, ohne, gegen, dass, nicht, sehr, mehr, schon, nur, hier,
  dort, etwas, sich, als, ganz, viel, möglich]
particles: [an, aus, ein, auf, zu, ab, um, zurück, weg, frei, hoch, runter, herunter, weiter, hinzu, los, neu, raus, scharf, unscharf]
prepositions: [in, im, ins, an, am, ans, auf, aus, bei, beim, für, mit, nach, von, vom, zu, zum, zur, über, unter, um, vor, durch,
  ohne, außer, wegen]
partitives: [von, vom, aus, in, im, des, meines, meiner]
sources: [aus, von, vom]
places: [in, im, am, vom, von, zum, zur]
quantifiers: [alle, beide, sämtliche, den rest]
relatives: [welche, welcher, namens]
conjunctions: [und, sowie]
complementisers: [dass]
hypotheticals: [wenn, falls]

deferrals: [erinnere mich, erinner mich, erinnern sie mich, mich daran erinnern, erinnerung an, erinnerung für]
relays: [erinnere mich, erinner mich, erinnerung, eine notiz, eine aufgabe, eine nachricht, eine mail]
notings: [merk dir, notiere, erinnere mich daran, erinner mich daran]
how_tos: [wie man, wie ich]
text_nouns: [text, mail, nachricht, absatz, satz, artikel, brief]
pointers: [folgendes, folgenden, folgende, das obige]
times: [heute, morgen, übermorgen, später, früh, abend, nacht, mittag, mitternacht, woche, wochenende, monat, jahr, minuten, stunde,
  stunden, tage, tagen, uhr, montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag]
presents: [jetzt, sofort, gleich, heute, umgehend]
past_times: [gestern, vorgestern, bereits, vorhin, letzte woche, letzten monat, letztes jahr]
manners: [endgültig, dauerhaft, komplett, vollständig, sofort, umgehend, unwiderruflich, für immer, dringend, jetzt, mal, doch,
  einfach, schnell, kurz, gern, gerne, noch, wieder, leider, hiermit, fristgerecht, schnellstmöglich]
conditions: [wenn, falls, sobald, sofern, solange, es sei denn, im falle, nachdem, bevor, ansonsten, sonst, ob]
politenesses: [wenn möglich, falls möglich, wenn es geht, wenn's geht, wenn du kannst, wenn sie können, sobald wie möglich,
  so schnell wie möglich, so bald wie möglich]
reports: [sagt, sagte, gesagt, meint, meinte, schrieb, schreibt, geschrieben, da steht, da stand, rief, geraten, empfohlen, laut, beispiel]
suppositions: [angenommen, stell dir vor, stellen sie sich vor, theoretisch, hypothetisch, was wäre wenn, nehmen wir an]
doubts: [nicht, nein, nie, nichts, kein, keine, vielleicht, eventuell, fehlgeschlagen, funktioniert, geht, klappt, fehler, haha, lol]
reasons: [weil, da, denn, damit, wegen]
plain_words: [letzte, letzten, letztes, aktuelle, aktuellen, aktuelles, vorherige, alte, alten, altes, neue, neuen, neues, ganze,
  ganzen, ganzes, gesamte, gesamten, gesamtes, nächste, nächsten, offene, offenen, blöde, verdammte, nummer, nr, konto, app,
  system, moment, fall, euch]
aspects: [name, titel, zeile, berechtigung, einstellung, verlauf, kommentar, link, option, passwort, code, benachrichtigung,
  foto, bild, seite]

greetings: [hallo, hi, hey, moin, servus, guten morgen, guten tag, guten abend, entschuldigung, äh, ähm]
polite_openers: [bitte, kannst du, können sie, könnt ihr, könntest du, könnten sie, würdest du, würden sie]
polite_endings: [bitte, danke, vielen dank, danke schön]

synonyms:
  - [löschen, entfernen, vernichten]
  - [stornieren, annullieren, abbrechen, absagen, canceln, widerrufen, storno]
  - [kündigen, beenden, auflösen, abbestellen]
  - [schließen, auflösen, zumachen]
  - [überweisen, überwiesen, schicken, senden, transferieren]
  - [zahlen, bezahlen, begleichen]
  - [sperren, blockieren, einfrieren]
  - [entsperren, entriegeln, aufschließen, aufsperren]
  - [öffnen, aufmachen]
  - [ausschalten, abschalten, ausmachen, deaktivieren, entschärfen, abstellen]
  - [einschalten, anschalten, anmachen, aktivieren]
  - [bestellung, auftrag]
  - [konto, account, profil, kundenkonto, benutzerkonto]
  - [abo, abonnement, mitgliedschaft]
  - [termin, buchung, reservierung]

opposites:
  power:
    these: [an, ein, einschalten, anschalten, anmachen, aktivieren, starten, fortsetzen, scharf]
    those: [aus, ausschalten, abschalten, ausmachen, deaktivieren, stoppen, anhalten, pausieren, unscharf, entschärfen]
  amount:
    these: [hoch, höher, lauter, heller, wärmer, erhöhen, hochfahren]
    those: [runter, herunter, niedriger, leiser, dunkler, kälter, kühler, senken, reduzieren, dimmen, runterfahren]
  order:
    these: [nächster, nächstes]
    those: [vorheriger, vorheriges]
  existence:
    these: [erstellen, anlegen, hinzufügen, buchen, reservieren, eröffnen]
    those: [stornieren, löschen, entfernen, absagen, kündigen, auflösen]
  opening:
    these: [auf, öffnen, aufmachen, aufschließen, aufsperren, entriegeln]
    those: [zu, ab, zumachen, abschließen, zusperren, verriegeln]
reversible_verbs: [sperren, koppeln, packen, laden]
reversing_prefixes: [ent]
