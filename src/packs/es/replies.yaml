# The words of a reply to a question. A language model wrote them.
# The longest entry at a word counts. An entry may stand in several lists.

"yes": [sí, sip, claro, claro que sí, por supuesto, desde luego, sin duda, afirmativo, confirmo, confirmado, confirmar,
  confírmalo, acepto, de acuerdo, adelante, sigue, continúa, procede, proceda, hazlo, hágalo, dale, seguro, estoy seguro,
  estoy segura, cómo no, por qué no, que sí, 👍, ✅]
approvals: [vale, ok, okay, bueno, bien, está bien, correcto, correcta, es correcto, exacto, exactamente, eso es, así es,
  cierto, perfecto, genial, estupendo, excelente, fenomenal, listo, venga, me parece bien, me viene bien, me sirve,
  sin problema, no hay problema, ningún problema, 👌]
"no": ["no", nop, negativo, nunca, jamás, ni, para nada, en absoluto, ni hablar, de ninguna manera, mejor no, claro que no,
  creo que no, ninguno, ninguna, nada, tampoco, otra cosa, no lo hagas, no lo haga, no quiero, 👎, ❌]
cancels: [cancela, cancelar, cancele, cancélalo, cancélala, anula, anular, anúlalo, basta, salir, olvídalo, olvídelo,
  olvídate, déjalo, déjelo, déjalo así, da igual, no importa, ya no, ahora no, hoy no, en otro momento, más tarde,
  he cambiado de opinión, cambié de opinión, pensándolo bien]
changes: [mal, error, incorrecto, incorrecta, equivocado, equivocada, me equivoqué, me he equivocado, no es correcto, cambia,
  cambiar, cambie, cámbialo, corrige, modifica, otro, otra, mejor, más bien, en vez de, en lugar de, en realidad,
  quiero decir, quise decir, quería decir, digo, dije, que sea, que sean, he cambiado de opinión, cambié de opinión,
  pensándolo bien]
stalls: [espera, espere, un momento, un momentito, un segundo, dame un momento, dame un segundo, dame un minuto, todavía no,
  aún no, a ver, déjame ver, déjame mirar, déjame pensar, déjame comprobar, déjame revisar, lo miro, voy a mirar,
  tengo que mirarlo, tengo que pensarlo, mmm, hmm, quizá, quizás, tal vez, a lo mejor, puede ser, supongo, creo que sí,
  no sé, no lo sé, no estoy seguro, no estoy segura, ni idea, no me acuerdo, no recuerdo, depende, 🤔]
padding: [por favor, porfa, gracias, muchas gracias, mil gracias, ah, oh, eh, pues, perdón, perdona, perdone, disculpa,
  disculpe, lo siento, hola, yo, me, mi, lo, la, el, los, las, un, una, eso, esto, todo, es, son, está, están, parece,
  quiero, puedes, puede, así, muy, ya, ahora, entonces, totalmente, "y", a, al, de, del, con, para, señor, señora]
additions: ["y", también, además, añade, agrega, qué tal, lo mismo para, lo mismo con, y ahora]
pointers: [lo, ese, esa, eso, este, esta, esto, esos, esas, allí, ahí]
repeats: [mismo, misma, otra vez, de nuevo]
positions:
  - [primero, primera, primer, uno]
  - [segundo, segunda, dos]
  - [tercero, tercera, tercer, tres]
last: [último, última]

# What stands around a value.
namings: [es, son, era, será, sería, se llama, me llamo, llamado, llamada, a nombre de, que sea, que sean, quiero decir,
  quise decir, quería decir, digo, dije]
frames: [ella, su,
  nombre, título, opción, número, cosa, algo, alguien, persona, personas, destinatario, destinataria, lugar, sitio,
  zona, ciudad, destino, dirección, fecha, día, hora, importe, cantidad, total, quiero, quería, quisiera, necesito,
  gustaría, prefiero, creo, pienso, pensaba, busco, busca, prueba, usa, voy, ir, pon, ponlo, ponle, haz, elige, elijo,
  dame, envía, envíalo, envíaselo, manda, mándalo, mándaselo, reserva, cerca, cerca de, posible, nuevo, nueva, pero]
text_frames: [di, dile, diles, dígale, dile que, diles que, dígale que, que diga, escribe]
text_slots: [mensaje, texto, nota, comentario, contenido, descripción, motivo, consulta, pregunta, asunto]
name_openers: [nuevo, nueva, ciudad]
joiners: [de, del, la, las, el, los, "y", van, von]
