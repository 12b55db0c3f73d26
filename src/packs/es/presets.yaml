# The examples that `preset:` gives an intent. A language model wrote them.
"yes": [sí, sí por favor, claro, claro que sí, vale, de acuerdo, por supuesto, correcto, exacto, eso es, así es, adelante, dale,
  perfecto, me parece bien, está bien, lo confirmo, hazlo, por qué no, sin problema, ok, 👍, 👌, ✅]
"no": ["no", no gracias, para nada, de ninguna manera, claro que no, ahora no, mejor no, creo que no, prefiero que no, no lo hagas,
  no es correcto, eso está mal, no estoy de acuerdo, quizá más tarde, esta vez no, ni hablar, espera un momento, 👎, ❌]
cancel: [cancelar, cancela eso, para, detente, olvídalo, déjalo, déjalo estar, da igual, he cambiado de idea, no sigas, salir]
help: [ayuda, ayúdame, necesito ayuda, me puedes ayudar, qué puedes hacer, cómo funciona esto, qué opciones tengo, estoy perdido,
  no sé qué hacer, qué te puedo preguntar]
repeat: [repite, repítelo, puedes repetirlo, otra vez, cómo dices, qué has dicho, no te he entendido, no te oí, dilo de nuevo]
greet: [hola, buenas, buenos días, buenas tardes, buen día, hola qué tal, saludos, qué hay, 👋]
thanks: [gracias, muchas gracias, mil gracias, te lo agradezco, muy amable, gracias por tu ayuda, me has ayudado mucho, 🙏]
goodbye: [adiós, hasta luego, hasta pronto, hasta mañana, chao, nos vemos, me tengo que ir, eso es todo por hoy, que tengas buen día]
human: [hablar con una persona, quiero hablar con un agente, pásame con un humano, operador, atención al cliente,
  no quiero hablar con un robot, hay alguien con quien pueda hablar, ponme con un responsable]
