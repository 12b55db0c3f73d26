# Spanish word lists, written by a language model. docs/languages.md says what each is for.

word_order: {noun_first: true}
word_forms:
  endings: [a, e, o, as, es, os, an, en, ar, er, ir, ad, ed, id, ado, ada, ados, adas, ido, ida, idos, idas, ando, iendo,
    aron, ieron, aste, iste, amos, emos, imos, ación, aciones, encia, encias, amiento, arlo, arla, arme, s]
  past_endings: [ado, ada, ido, ida, é, ó, aron, ieron, aste, iste, aba, aban]
  gerund_endings: [ando, iendo]
  plural_endings: [s, es]
  false_endings: [pedido, contenido, sonido, ruido, apellido, partido, comida, bebida, salida, entrada, llamada, llegada,
    sábado, mercado, estado, lado, grado, rápido, resultado, vida, nada, cada, café, cuando, mando]
  conjugations:
    ar: [a, e, es, en, ad, éis, ara, aran, aras]
    car: [ca, que, ques, quen, cad, cara, caran]
    gar: [ga, gue, gues, guen, gad, gara, garan]
    zar: [za, ce, ces, cen, zad, zara, zaran]
    er: [e, a, as, an, ed]
    ir: [e, a, as, an, id]
  irregular_commands:
    cerrar: [cierra, cierre, cierres, cierren]
    encender: [enciende, encienda, enciendas, enciendan]
    devolver: [devuelve, devuelva, devuelvas, devuelvan]
    transferir: [transfiere, transfiera, transfieras, transfieran]
    mostrar: [muestra, muestre, muestres, muestren]
    recordar: [recuerda, recuerde, recuerdes, recuerden]
    mover: [mueve, mueva, muevas, muevan]
    poner: [pon, ponga, pongas, pongan]
    hacer: [haz, haga, hagas, hagan]
    decir: [di, dime, diga, digas, digan]
    dar: [da, dad, dame, dale, deme, denme]
    pedir: [pide, pida, pidas, pidan]
    detener: [detén, detenga, detengas, detengan]
    deshacer: [deshaz, deshaga, deshagas]
    calentar: [calienta, caliente, calientes]
    empezar: [empieza, empiece, empieces]
    comprobar: [comprueba, compruebe, compruebes]
    renovar: [renueva, renueve, renueves, renueven]
    reproducir: [reproduce, reproduzca, reproduzcas]
    traducir: [traduce, traduzca, traduzcas]
    restablecer: [restablece, restablezca, restablezcas, restablezcan]
    seguir: [sigue, siga, sigas]
    traer: [trae, traiga, traigas]
    despertar: [despierta, despierte, despiertes]
    regar: [riega, riegue, riegues, rieguen]
    corregir: [corrige, corrija, corrijas]
  statement_endings: {ar: [a], er: [e], ir: [e]}
  prohibitive_endings: [ques, gues, ees, ices, éis, áis]
  attached_pronouns: [melo, mela, melos, melas, selo, sela, noslo, los, las, les, nos, lo, la, le, me, te, se]

connectors: ["y", e, pero, además, también, así que, aunque, sino, sin embargo, por eso]
sequencers: [luego, y después, después de eso, a continuación, por último, de paso, y también, entonces]
alternatives: [o, u, ni]
subordinators: [cuando, mientras, porque, ya que, puesto que, antes de, después de, hasta, desde, en, con, durante, según,
  a menos que, en caso de, en cuanto]
abbreviations: [sr, sra, srta, dr, dra, ud, uds, etc, núm, av, avda, aprox]

fillers: [hola, buenas, buenos días, buen día, buenas tardes, buenas noches, oye, oiga, mira, mire, vale, ok, bueno, pues, venga,
  eh, ahora, ahora mismo, solo, simplemente, primero, quizá, quizás, tal vez, a lo mejor, "no", perdón, perdona, perdone,
  disculpa, disculpe, gracias, muchas gracias, por cierto, hoy, mañana, esta noche, urgente, a ver, de verdad, mejor, otra vez,
  qué tal, yo]
courtesies: [por favor, porfa, porfavor, porfis, xfa, por fa, favor de]
direct_requests: &direct [puedes, puede, pueden, podéis, podés, podrías, podría, podrían, podríais, puede usted, podría usted,
  te importaría, le importaría, te importa, serías tan amable de, sería tan amable de, haz el favor de, haga el favor de,
  hazme el favor de, quiero, quiero que, queremos, quisiera, quisiera que, quería, querría, necesito, necesito que,
  necesitamos, necesitaría, me gustaría, me gustaría que, nos gustaría, deseo, solicito, solicito que, exijo, exijo que,
  ruego, ruego que, les ruego que, le ruego que, te pido que, les pido que, le pido que, tengo que, tenemos que, hay que,
  tienes que, tienen que, debes, vamos a, he decidido, prefiero, ayúdame a, ayúdenme a, no olvides, no te olvides de]
requests: *direct
permissions: [puedo, podemos, se puede, se podría, podría yo, es posible, sería posible, hay forma de, hay manera de,
  hay alguna forma de, hay alguna manera de, cómo puedo, cómo se puede, cómo hago para, dónde puedo, todavía puedo, aún puedo,
  estoy a tiempo de, estoy pensando en, creo que quiero, creo que voy a, me gustaría saber si puedo]
wishes: [quiero, queremos, quisiera, quería, necesito, necesitamos, me gustaría, deseo, solicito, exijo, quiero que,
  quisiera que, necesito que, me gustaría que]
passives: [sea, sean, fuera, fueran, quede, queden, quedara, quedaran, debe ser, tiene que ser]

prohibitions: [no quiero que, no queremos que, no necesito que, no hace falta, no hace falta que, no es necesario,
  no es necesario que, no hay que, no tienes que, no tienen que, no debes, no deben, no vayas a, no vayan a, no vaya a,
  ni se te ocurra, ni se les ocurra, ni se le ocurra, prefiero que no, que no se, bajo ningún concepto, de ninguna manera,
  prohibido]
verb_negators: ["no", nunca, jamás, tampoco, todavía no, aún no, ya no, que no]
not_prohibitions: [olvides, olvide, olviden, dudes, dejes de]
urgings: [olvidar, dudes]
denials: ["no", nunca, jamás, tampoco, ni]
negators: ["no"]
refusals: ["no", nada de]
restrictors: [solo, solamente, mejor, sino]
avoiders: [sin, en vez de, en lugar de, evitar]
replacers: [en vez de, en lugar de]
stoppers: [dejar de, parar de]
endings: [parar, detener, pausar, terminar, cancelar, anular, desactivar, apagar, silenciar, bloquear, dejar de, baja]
hedges: [creo que, pienso que, recuerda que]
retractions: [no espera, espera no, mejor no, olvídalo, déjalo, da igual, es broma, era broma, pensándolo bien,
  he cambiado de opinión, cambié de opinión, no no]
amendments: [quiero decir, quise decir, mejor dicho, me equivoqué]
excluders: ["no", sin, excepto, salvo, menos, en vez de, en lugar de, pero no, aparte de, todo menos, que no sea]

questions: [qué, quién, quiénes, cuál, cuáles, dónde, adónde, cuándo, cómo, cuánto, cuánta, cuántos, cuántas, a qué, en qué,
  de qué, a cuánto, por dónde, hasta cuándo, sabes, sabe, saben, tienen, tenéis, me pregunto]
explanations: [por qué, para qué, cómo es que, explícame por qué]
state_questions: [cuántos, cuántas, quién, están, sigue encendida, sigue encendido, sigue abierta, está encendida,
  está encendido, está apagada, está apagado, está abierta, está abierto, está cerrada, está cerrado, está activada,
  está activado, está bloqueada, está puesta, está la, está el, dejé, he dejado]
confirmations: [sí, vale, ok, claro, de acuerdo, correcto, exacto, eso es, adelante, confirmo, hazlo, por supuesto, dale,
  perfecto, "no", no gracias, para nada]
compliments: [gracias por, qué bonito, qué bonita, buen trabajo, genial]

verbs: [abonar, abrir, aceptar, activar, actualizar, agendar, agregar, ajustar, añadir, anotar, anular, apagar, aplazar, aplicar,
  aprobar, apuntar, archivar, armar, arrancar, arreglar, asignar, aspirar, atenuar, aumentar, avisar, ayudar, bajar, bloquear,
  borrar, buscar, calcular, calentar, cambiar, cancelar, cargar, cerrar, comparar, compartir, comprar, comprobar, comunicar,
  conectar, configurar, confirmar, congelar, consultar, contactar, contratar, convertir, copiar, corregir, crear, dar,
  dar de baja, dar de alta, decir, dejar, desactivar, desarmar, desbloquear, descargar, desconectar, deshacer, desinstalar,
  despertar, destruir, detener, devolver, editar, ejecutar, eliminar, empezar, encargar, encender, enseñar, enviar, escribir,
  explicar, exportar, formatear, generar, grabar, guardar, hablar, hacer, imprimir, indicar, informar, ingresar, iniciar,
  instalar, invitar, leer, limpiar, llamar, mandar, marcar, modificar, mostrar, mover, pagar, parar, pasar, pausar, pedir,
  poner, prender, preparar, proceder a, proceder con, programar, publicar, quitar, rastrear, reactivar, realizar, recargar, rechazar, recordar,
  recuperar, reembolsar, reenviar, regar, registrar, reiniciar, renovar, reportar, reproducir, rescindir, reservar, resetear,
  responder, restablecer, restaurar, resumir, retirar, revisar, sacar, seguir, silenciar, solicitar, subir, suprimir,
  suspender, terminar, traducir, traer, tramitar, transferir, usar, vaciar, vender, ver, verificar]
switching_verbs: [encender, prender, apagar, abrir, cerrar, activar, desactivar, bloquear, desbloquear, conectar, desconectar,
  armar, desarmar, silenciar, parar, detener, pausar]
undoing_verbs: [cancelar, anular, borrar, eliminar, quitar, deshacer, suprimir, dar de baja]
making_verbs: [poner, crear, añadir, agregar, reservar, programar, agendar, pedir, encargar, enviar, recordar, contratar]
light_verbs: [hacer, realizar, ejecutar, efectuar, tramitar, iniciar, solicitar, procesar, proceder a, proceder con]
informing_verbs: [explicar, decir, mostrar, enseñar, saber, conocer, ver, consultar, buscar, comprobar, revisar, informar,
  preguntar, escribir, traducir, recordar, anotar, comparar, simular, esperar, evitar, impedir, cancelar, anular, deshacer,
  recuperar, restaurar, mantener, conservar, dejar, avisar, pensar, programar, reabrir, reactivar, renovar, reanudar]
separating_verbs: [quitar, sacar]
relay_verbs: [decir, avisar, escribir, preguntar, recordar, pedir]
text_verbs: [traducir, resumir, corregir, revisar, reescribir, analizar]
lookups: [buscar, buscar en internet, buscar en google]
auxiliaries: [es, son, era, fue, fueron, están, estaba, estuvo, ha, han, había, hay, será, sería, va a, van a, tiene, debería,
  debo, puedo, se puede, cuesta, tarda, significa, implica]
past_forms: [hice, hizo, hecho, puse, puso, dije, dijo, dicho, di de baja, dio, tuve, quise, abierto, devuelto, escrito, roto]
subjects: [tú, usted, él mismo, ella, nosotros, ustedes, ellos, ellas, alguien, nadie, he, hemos, estoy, estamos, soy, tengo,
  tenemos, creo, acabo de, llevo, me han, me ha, se me, se ha, me llegó, hace]
clitics: [me, te, se, nos, os, lo, la, los, las, le, les]
objects: [me, nos, lo, le, les]
speakers: [me, nos, usted, ustedes]
pronouns: [lo, eso, esto]
determiners: [el, la, los, las, un, una, unos, unas, mi, mis, tu, tus, su, sus, nuestro, nuestra, nuestros, nuestras, este,
  esta, estos, estas, ese, esa, esos, esas, aquel, aquella, algún, alguna, cada, otro, otra, todo, toda, todos, todas]
demonstratives: [eso, esto, ese, esa]
indefinites: [un, una, unos, unas, otro, otra, algún, alguna, todo, toda, todos, todas]
stop_words: [a, al, de, del, por, para, sobre, entre, hacia, sin, que, "no", muy, más, menos, tan, ya, aquí, ahí, allí, así, ser,
  estar, mío, mía, mí, ti, algo, eso, esto, mismo, misma, poco, mucho, todavía, aún, podemos, posible]
prepositions: [a, al, de, del, en, con, por, para, sobre, entre, hacia, desde, sin, excepto, salvo, menos]
partitives: [de, del, en]
sources: [de, del]
places: [en, de, del]
quantifiers: [todos, todas, todo, toda, ambos, ambas, el resto de]
relatives: [que, donde, cuyo, cuya, llamado, llamada]
conjunctions: ["y", e]
complementisers: [que, diciendo, diciendo que]
hypotheticals: [si]

deferrals: [recuérdame, recordarme, recuérdanos, recuérdeme, recordatorio para, recordatorio de, avísame para]
relays: [recuérdame, recordarme, recordatorio, una nota, una tarea, un mensaje, un correo]
notings: [recuerda que, anota que, apunta que, recuérdame que, recuérdame]
how_tos: [cómo]
text_nouns: [texto, correo, mensaje, párrafo, frase, artículo, carta, código]
pointers: [lo siguiente, el siguiente, la siguiente, lo de arriba]
times: [hoy, mañana, luego, más tarde, noche, tarde, mediodía, medianoche, semana, mes, año, minutos, hora, horas, días, lunes,
  martes, miércoles, jueves, viernes, sábado, domingo]
presents: [ahora, ahora mismo, ya, ya mismo, hoy, hoy mismo, de inmediato, inmediatamente, cuanto antes]
past_times: [ayer, anoche, anteayer, ya he, ya lo, ya la, acabo de, la semana pasada, el mes pasado, el año pasado]
manners: [definitivamente, permanentemente, completamente, inmediatamente, urgentemente, por completo, para siempre,
  de inmediato, cuanto antes, de una vez, de forma permanente, de forma definitiva, ya mismo, ahora, ahora mismo]
conditions: [si, cuando, en cuanto, a menos que, a no ser que, siempre que, en caso de, una vez que, tan pronto como,
  después de, antes de que, hasta que, mientras, de lo contrario]
politenesses: [si puedes, si puede, si pueden, si es posible, si no te importa, si no le importa, si es tan amable,
  cuando puedas, cuando pueda, cuando puedan, en cuanto puedas, en cuanto pueda, en cuanto puedan, lo antes posible]
reports: [dice, dicen, dijo, dijeron, decía, escribió, pone, pidió, preguntó, sugirió, recomendó, gritó, según, ejemplo]
suppositions: [supón, supongamos, imagina, imagínate, hipotéticamente, en teoría, qué pasa si, qué pasaría si]
doubts: ["no", nunca, nada, ni, quizá, quizás, tal vez, a lo mejor, falla, falló, funciona, error, jaja, jajaja]
reasons: [porque, ya que, puesto que, pues, que, así que, es que]
plain_words: [último, última, últimos, actual, anterior, reciente, viejo, vieja, antiguo, antigua, nuevo, nueva, entero, entera,
  completo, completa, próximo, próxima, pendiente, principal, definitivo, definitiva, maldito, maldita, número, cuenta, app, aplicación, sistema,
  usuario, cliente, vez, momento, verdad, todo, nuevo]
aspects: [nombre, título, línea, permiso, ajuste, preferencia, historial, etiqueta, comentario, enlace, botón, opción, política,
  contraseña, clave, código, notificación, alerta, aviso, foto, página, sesión]

greetings: [hola, buenas, buenos días, buen día, buenas tardes, buenas noches, oye, oiga, disculpa, disculpe, perdona, perdone]
polite_openers: [por favor, porfa, puedes, podrías, podría, podrían, pueden, me puedes, me podrías, me puede, me pueden]
polite_endings: [por favor, porfa, gracias, muchas gracias]

synonyms:
  - [eliminar, borrar, suprimir, quitar, destruir]
  - [cancelar, anular, rescindir, dar de baja]
  - [cerrar, dar de baja]
  - [enviar, mandar, transferir, pasar, ingresar]
  - [pagar, abonar]
  - [bloquear, congelar, suspender]
  - [encender, prender]
  - [desactivar, apagar, desconectar, desarmar]
  - [reiniciar, resetear]
  - [devolver, reembolsar]
  - [pedido, compra, orden]
  - [cita, reserva]
  - [cuenta, perfil]
  - [suscripción, plan]

opposites:
  power:
    these: [encender, prender, activar, conectar, iniciar, arrancar, reanudar, armar]
    those: [apagar, desactivar, desconectar, detener, pausar, desarmar]
  amount:
    these: [subir, aumentar]
    those: [bajar, reducir, disminuir, atenuar]
  order:
    these: [siguiente, adelantar]
    those: [anterior, retroceder]
  existence:
    these: [crear, añadir, agregar, programar, agendar]
    those: [cancelar, anular, borrar, eliminar, quitar]
  opening:
    these: [abrir]
    those: [cerrar]
reversible_verbs: [bloquear, congelar, instalar, archivar, vincular, marcar, montar]
reversing_prefixes: [des]
