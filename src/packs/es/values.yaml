# Typed values in Spanish, model-written. docs/value-grammar.md describes the format, and values.corpus holds the examples.

numerals: es
base: european

patterns: |
  # ======== Small words

  the: el | la | los | las
  one: un | una => 1
  determiner: mi | mis | tu | tus | su | sus | nuestro | nuestra | este | esta | estos | estas | ese | esa | un | una
  of: de | del
  day_of: de
  and: y
  or: o | u
  with: con
  from: de | del | desde
  to: a | al
  until: hasta | hasta al
  between: entre
  since: desde
  starting: a partir (de | del) | empezando [desde] | comenzando | desde
  no_later_than: hasta | como muy tarde | a más tardar
  after: después (de | del) | tras
  before: antes (de | del)
  in: en | dentro de | de aquí a
  within: en un plazo de | en menos de
  for: durante | por | para
  per: al | a la | por | cada
  on: el día
  roughly: unos | unas | aproximadamente | como | casi | alrededor de | a eso de | cerca de
  some: unos (pocos | cuantos) | unas (pocas | cuantas) | pocos | pocas | varios | varias | algunos | algunas | unos | unas
  more: más
  function_word:
    yo | me | te | le | les | lo | se | nos | él | ella | ellos | usted | que | pero | si | porque | cuando | como | ya | no
    con | sin | sobre | hacia | por | para | es | son | era | está | están | estoy | hay | tengo | tienes | tenemos | somos
    vamos | puedes | podemos | quieres | queremos | gracias | porfa | vale | ok | más | menos | también | ahora | aquí
    mejor | perdón | pues | entonces | después | antes | exactamente | solo | nada | máximo | mínimo | atrás
  counted: !<function_word> *s | <person>
  person: persona | personas | adulto | adultos | niño | niños | niña | comensal | comensales | pasajero | vez | veces

  # ======== Numbers

  not_spelt: unos | unas | miles | cientos | millón | millones | segundos | cuartos | quintos | décimas | centésimas | milésimas
  # These are often typed with no accent.
  accented:
    dieciséis => 16
    veintiún => 21
    veintidós => 22
    veintitrés => 23
    veintiséis => 26
  spelt:
    <accented>
    <spelt 100..> <accented> => append(spelt, accented)
  spelt_ordinal:
    segundo => ordinal(2)
    septimo | septima => ordinal(7)
    decimo | decima => ordinal(10)
  ordinal:
    <digits> ~ [.] (º | ª) => ordinal(digits)
    <digits> ~ [.] ~ (er | ero | era | ro | ra | do | da | to | ta | mo | ma | vo | va | no | na) => ordinal(digits)
  decimal_mark: coma | punto
  minus: menos
  plain:
    <integer> con <decimals> {<end> | . | ,} => add(integer, decimals)
    un par [de] => 2
  denominator:
    medios => 2
    tercio | tercios => 3
    quintos => 5
    sextos => 6
    séptimos => 7
    octavos => 8
    novenos => 9
    décimos | décimas => 10
    centésimas | centésimos => 100
    milésimas | milésimos => 1000
  # "Dos cuartos" may be two rooms.
  fraction: (tres | 3) cuartos => 0.75
  share:
    medio | media => 0.5
    [un] cuarto de => 0.25
  and_share:
    y (medio | media) => 0.5
    y [un] cuarto | con un cuarto => 0.25
    con <fraction 0..0.99>
  scale:
    mil => 1000
    millón | millones | mill | mm => 1000000
    millardo | millardos => 1000000000
    billón | billones => 1000000000000
  scaled: millón y medio => 1500000
  dozen: docena | docenas
  value:
    <count> sobre <integer> {<end> | . | ?} => divide(count, integer)
    <unsigned> de cada <unsigned> | (miles | cientos | millones | decenas) de <unsigned> => unclear("number")
  guess: un <spelt_ordinal 4..> {<end> | .} => divide(1, spelt_ordinal)
  before_amount: (mitad | doble | triple | cuarta parte | tercera parte | por ciento | raíz) <of> [<determiner>]
  after_amount:
    y (pico | algo | tantos | tantas | poco) | cientos | al cuadrado | elevado
    *eavos | *oavos | *tavos | *savos | *navos | *ésimos | *ésimas
  no_value:
    uno (de | que | a uno | por uno) | (cada | ni | el | a) uno {<stop>} | (un | el | mi) cuarto {<stop> | <content_word>}
    un segundo {<content_word>} | lo primero | (buenas | buenos) (tardes | noches | días)

  named_by_number:
    habitación | sala | vuelo | factura | cuenta | tarjeta | mesa | asiento | fila | puerta | andén | planta | piso | zona
    canal | versión | página | capítulo | temporada | línea | autobús | pedido | reserva | referencia | código | pin | póliza
    cliente | incidencia | ticket | extensión | expediente | recibo | modelo | error | talla | portal
  number_sign: número | núm | núm.
  label:
    (terminada | terminado | acabada | termina | acaba) en <four_digits>
    (calle | avenida | plaza | paseo) [<of>] [<the>] <capitalised> [<capitalised>] [,] [<number_sign>] <digits> !<counted> => digits

  # ======== Money, temperatures and quantities

  currency_name:
    euro | euros | eurs | pavos => "EUR"
    dólar | dólares => "$"
    (dólar | dólares) (estadounidense | estadounidenses | americano | americanos) => "USD"
    (dólar | dólares) (canadiense | canadienses) => "CAD"
    (dólar | dólares) (australiano | australianos) => "AUD"
    (libra | libras) [esterlina | esterlinas] => "GBP"
    (franco | francos) [suizo | suizos] => "CHF"
    (yen | yenes) [japoneses] => "JPY"
    (yuan | yuanes) [chinos] => "CNY"
    (peso | pesos) (mexicano | mexicanos) => "MXN"
    (peso | pesos) (argentino | argentinos) => "ARS"
    (peso | pesos) (colombiano | colombianos) => "COP"
    (peso | pesos) (chileno | chilenos) => "CLP"
    (peso | pesos) (uruguayo | uruguayos) => "UYU"
    peso | pesos => in_region("MX", "MXN")
    peso | pesos => in_region("AR", "ARS")
    peso | pesos => in_region("CO", "COP")
    peso | pesos => in_region("CL", "CLP")
    peso | pesos => in_region("UY", "UYU")
    soles [peruanos] => "PEN"
    reales [brasileños] => "BRL"
    quetzal | quetzales => "GTQ"
    (rublo | rublos) [rusos] => "RUB"
    (rupia | rupias) (india | indias) => "INR"
    coronas suecas => "SEK"
    coronas noruegas => "NOK"
    coronas danesas => "DKK"
    coronas checas => "CZK"
    esloti | eslotis | zloty | zlotys => "PLN"
    bitcoin | bitcoins => "BTC"
  hundredth:
    (céntimo | céntimos | cts) [de euro] => "EUR"
    centavo | centavos => "$"
    penique | peniques => "GBP"
  shared_currency: !<currency_name> (peso | pesos) | coronas | dinares | dírhams | rupias | bolívares
  possible: <unsigned> (libra | libras) {de} => unclear("money")

  degrees: grado | grados
  scale_name: centígrado | centígrados => "C"
  below_zero: bajo cero | negativos

  unit_name:
    por ciento | por cien | porciento => "%"
    miligramo | miligramos => "mg"
    gramo | gramos | gr => "g"
    kilo | kilos | kilogramo | kilogramos => "kg"
    tonelada | toneladas => "t"
    libra | libras => "lb"
    onza | onzas => "oz"
    mililitro | mililitros => "mL"
    centilitro | centilitros => "cL"
    litro | litros => "L"
    galón | galones => "gal"
    milímetro | milímetros => "mm"
    centímetro | centímetros => "cm"
    metro | metros => "m"
    kilómetro | kilómetros => "km"
    milla | millas => "mi"
    pulgada | pulgadas => "in"
    (metro | metros) (cuadrado | cuadrados) => "m²"
    (metro | metros) (cúbico | cúbicos) => "m³"
    hectárea | hectáreas => "ha"
    (kilómetros | km) por hora => "km/h"
    mega | megas | megabytes => "MB"
    giga | gigas | gigabytes => "GB"
    tera | teras | terabytes => "TB"
    vatio | vatios => "W"
    kilovatio | kilovatios => "kW"
    (kilovatio | kilovatios) hora => "kWh"
    voltio | voltios => "V"
    caloría | calorías => "kcal"
  quantity: <unit_name> y medio => quantity(1.5, unit_name)

  # ======== Lengths of time

  hour_unit: hora | horas | hr | hrs | hs
  minute_unit: minuto | minutos
  time_unit: segundo | segundos | seg | segs => "second"
  calendar_unit:
    día | días => "day"
    semana | semanas => "week"
    mes | meses => "month"
    año | años => "year"
    década | décadas => "decade"
    siglo | siglos => "century"
  plural_unit: minutos | horas | días | semanas | meses | años
  night: noche | noches
  one_length: <count> (quincena | quincenas) => length(multiply(count, 15), "day")
  length: !<plural_unit> <time_unit> y (medio | media) => length(1.5, time_unit)
  working_days: (día | días | horas) (hábil | hábiles | laborable | laborables | laborales | lectivos)
  possible: <length> {de edad} | {tengo | tiene | cumplo | cumple} <length> => unclear("duration")

  # ======== Days and periods

  month:
    enero | ene [~ .] => month(1)
    febrero | feb [~ .] => month(2)
    marzo => month(3)
    abril | abr [~ .] => month(4)
    mayo | may [~ .] => month(5)
    junio | jun [~ .] => month(6)
    julio | jul [~ .] => month(7)
    agosto | ago [~ .] => month(8)
    septiembre | setiembre | (sep | sept) [~ .] => month(9)
    octubre | oct [~ .] => month(10)
    noviembre | nov [~ .] => month(11)
    diciembre | dic [~ .] => month(12)
  month_day:
    <day_number> [de | - | /] mar [~ .] => merge(day_number, month(3))
    <month> [-] <day_number> !<counted> !<month>
    <day_digits> del <month_digits> {<stop>}
  weekday:
    lunes => weekday(1)
    martes => weekday(2)
    miércoles => weekday(3)
    jueves => weekday(4)
    viernes => weekday(5)
    sábado => weekday(6)
    domingo => weekday(7)
  short_weekday:
    lun => weekday(1)
    mié => weekday(3)
    jue => weekday(4)
    vie => weekday(5)
    sáb => weekday(6)
    dom => weekday(7)
  near_day:
    hoy [mismo] | el día de hoy => today()
    mañana [mismo] | el día de mañana => shift(today(), length(1, "day"))
    pasado mañana => shift(today(), length(2, "day"))
    ayer => shift(today(), length(-1, "day"))
    anteayer | antier | antes de ayer => shift(today(), length(-2, "day"))
  no_value: santo domingo | san (julio | juan) | hoy en día | [la | una | cada] media mañana | (la | una | toda la) mañana
  lone_day:
    el [día] <day_number> !<counted> {<stop>}
    día <day_number> !<counted>
  possible: {al | del} <day_number> !<counted> {<stop>}
  day_noun: día
  week_noun: semana
  weekend_noun: fin de semana | finde | fines de semana
  month_noun: mes
  quarter_noun: trimestre
  half_year_noun: semestre
  year_noun: año
  step:
    este | esta | presente => 0
    próximo | próxima => 1
    [este | esta] (pasado | pasada) => -1
  coming: (este | esta) (próximo | próxima)
  relative_weekday: este <weekday> pasado => step(weekday, -1)
  step_after:
    actual | en curso => 0
    próximo | próxima | que (viene | entra) | entrante => 1
    pasado !<near_day> | pasada => -1
    antepasado | antepasada => -2
  value: (el | la | este | esta) (último | última) !<day_noun> <calendar_unit> !<of> => lasting(shift(today(), length(-1, "day")), length(-1, calendar_unit))
  named_day: [el] último <weekday> !<of> => step(weekday, -1)
  dated_period:
    [el] último trimestre !<of> => step(period("quarter"), -1)
    [la] década <of> <four_digits 1000..2190> => year(four_digits, 10)
    los años <two_digits 50..90> => year(two_digits, 10)
  quarter: [el] t ~ <digits 1..4> => month(add(multiply(digits, 3), -2), 3)
  week: [la] semana que (comienza | empieza) <week_day> => around("week", week_day)
  # It may mean "in", or "within".
  possible: dentro de <length> => unclear("date_range")
  last: último | última | últimos | últimas
  first_or_last: primeros | primeras => 1
  ahead: próximos | próximas | siguientes
  behind: últimos | últimas | pasados | pasadas
  other: siguiente | anterior | previo | mismo | ese | esa | aquel | otro
  ago: hace
  ago_after: atrás
  later: después | antes | más (tarde | temprano)
  end_of: (fin | final) (de | del) | cierre (de | del)
  rest_of: resto (de | del) | lo que queda (de | del)
  part_of: principios | principio | comienzos | inicios | mediados | finales | mitad | primeros | fines | quincena | más (tarde | temprano) [en]
  season: primavera | verano | otoño | invierno | semana santa | navidades
  period_cue: en | de | del | para | durante | desde | hasta | todo
  now: ahora [mismo]
  named_day:
    <in_length> a partir de <anchor> => shift(anchor, in_length)
    [<in>] <length> a partir de (hoy | ahora) => shift(today(), length)
  moment: [<in>] <length> a partir de ahora => shift(now(), short(length))
  value: (en lo que va | lo que llevamos) <of> <period_unit> => range(step(period(period_unit), 0), today())
  possible: [<from>] <day_end> en adelante => range(day_end, open())
  holiday:
    [el día de] año nuevo => merge(day(1), month(1))
    [el] día de [los] reyes => merge(day(6), month(1))
    [el día de] san valentín => merge(day(14), month(2))
    [el] día [internacional] (del (trabajo | trabajador) | de los trabajadores) => merge(day(1), month(5))
    [el] viernes negro => shift(nth(4, weekday(4), month(11)), length(1, "day"))
    halloween => merge(day(31), month(10))
    [el] día de todos los santos => merge(day(1), month(11))
    nochebuena => merge(day(24), month(12))
    [el día de] navidad => merge(day(25), month(12))
    nochevieja => merge(day(31), month(12))
    [el] domingo de (pascua | resurrección) | pascua => easter()
    [el] lunes de pascua => shift(easter(), length(1, "day"))
    [el] viernes santo => shift(easter(), length(-2, "day"))
    [el] jueves santo => shift(easter(), length(-3, "day"))
    [el] domingo de ramos => shift(easter(), length(-7, "day"))

  # ======== Times of day

  oclock: en punto
  sharp: en punto
  noon: [el] (mediodía | medio día)
  midnight: [la] (medianoche | media noche)
  part:
    mañana => part_of_day(1, 13)
    madrugada => part_of_day(0, 7)
    tarde => part_of_day(12, 22)
    noche => part_of_day(18, 30)
  in_part:
    (de | por | en | a) la <part> | de madrugada => first(part, part_of_day(0, 7))
  meridiem:
    am | a.m. | a.m => part_of_day(0, 12)
    pm | p.m. | p.m => part_of_day(12, 24)
    del (mediodía | medio día) => part_of_day(11, 16)
  said_minutes:
    y cuarto => 15
    y media => 30
    menos cuarto => -15
    (y | con) <integer 1..59> (<minute_unit> | !<counted> !<month>)
    menos <integer 1..29> [<minute_unit>] => multiply(integer, -1)
    <spelt 10..59> !<counted> | <two_digits 0..59> !<counted> !<month> {<end> | . | , | <meridiem> | <in_part>}
  said_time:
    <bare_time> | <time_in_digits>
    <hour> <said_minutes> => minutes_past(hour, said_minutes)
    <hour> ~ : <two_digits 0..59> => minutes_past(hour, two_digits)
  after_time: menos cuarto | y cuarto | y media
  on_day: del <day_number> !<counted> {<stop>}
  # The article makes a number an hour: "las cinco".
  clock_time:
    las <said_time> !<counted> !<month> | las <said_time> <hour_unit> | las <said_time> {hora}
    la !<not_one> <said_time> !<counted>
    <time_in_digits> <hour_unit>
    (<integer 1..29> [<minute_unit>] | [un] cuarto) para (las | la) <hour> {<end> | . | , | <meridiem> | <in_part>} => minutes_past(hour, multiply(first(integer, 15), -1))
    [las | la] <hour> ~ h ~ <two_digits 0..59> => minutes_past(hour, two_digits)
    [las | la] <said_time> <meridiem>
  not_one: <spelt 2..> | <digits 2..>
  time: <said_time> <in_part>
  possible: <hour> (h | hs | hrs)
  guess: <hour> <said_minutes> {<end> | .} => minutes_past(hour, said_minutes)
  time_cue: a | al | para | sobre | hacia | tipo
  zone:
    hora (peninsular | española | de (españa | madrid)) => zone("Europe/Madrid")
    hora (canaria | de canarias) => zone("Atlantic/Canary")
    hora local
  value: (<time> | <moment>) [,] !<zone> hora (<of> <content_word> | <content_word>) => unclear("datetime")
  value: ([un] poco | justo) (<before> | <after>) <time> => unclear("time")
  day_and_part:
    esta <part> => merge(today(), part)
    anoche => merge(shift(today(), length(-1, "day")), part_of_day(18, 30))
    anteanoche => merge(shift(today(), length(-2, "day")), part_of_day(18, 30))
  moment: mañana a esta hora => shift(now(), length(1, "day"))
  hint:
    despiértame | despertar | despertarme | despertador | levantarme | desayuno | desayunar | alarma => part_of_day(4, 12)
    cena | cenar => part_of_day(17, 24)

  # ======== Repeats

  every: cada | todos los | todas las
  once: (una | 1) vez
  times: veces
  except: excepto | salvo | menos | a excepción de
  weekdays:
    los !<singular_day> <weekday>
    [los] sábados => weekday(6)
    [los] domingos => weekday(7)
    [los] días (laborables | hábiles | de semana | entre semana) | entre semana => period("workweek")
    los fines de semana => period("weekend")
  singular_day: sábado | domingo
  parts:
    mañanas => part_of_day(1, 13)
    tardes => part_of_day(12, 22)
    noches => part_of_day(18, 30)
  repeated_days: todas las <parts> => merge(every("day"), parts)
  adverb:
    a diario | diariamente => every("day")
    semanalmente => every("week")
    mensualmente => every("month")
    trimestralmente => every("quarter")
    anualmente => every("year")
  guess:
    diario | diaria => every("day")
    semanal => every("week")
    mensual => every("month")
    trimestral => every("quarter")
    anual => every("year")
  value: quincenal | quincenalmente | <weekdays> (alternos | alternas) | un <weekday> sí y otro no => unclear("recurrence")

  # ======== Dictation, roles, corrections and refusals

  spoken_mark:
    punto => "."
    guion => "-"
    guion bajo => "_"
  spoken_at: arroba
  spoken_plus: más
  not_spoken_name: el | la | un | es | a | de
  separator: que | porque | pero | no | si | cuando | sobre
  role_to: hacia [<determiner>]
  role_change: (sube | súbelo | súbela | baja | bájalo | bájala | aumenta | reduce | subir | bajar) [[<determiner>] <content_word>] [en | <roughly>]
  role_change_after: más | menos
  role_delay: (en | dentro de) [<roughly>]
  correction: [perdón | no] [,] (quiero | quería | quise) decir | [o] mejor dicho | [no] [,] digo | no [,] (espera | perdón | mejor)
  possible_correction: [o] (perdón | perdona | mejor | espera | uy) | no , | que sean | en realidad
  refusal:
    (cualquier | todo | todos | todas | cualquiera) [<determiner>] [<content_word>] (menos | excepto | salvo) | sin | ni
    no (quiero | necesito | me gusta | me gustan | pongas) | (alérgico | alérgica) (a | al)
  possible_refusal: no (puedo | podré | podemos) [ir | asistir]
  refusal_after: no [me | nos] (viene bien | va bien | sirve | conviene | es posible | puedo) | [me | nos] (viene | va) mal | es imposible
