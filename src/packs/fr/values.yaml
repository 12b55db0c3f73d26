# Typed values in French, model-written. docs/value-grammar.md describes the format, and values.corpus holds the examples.

numerals: fr
base: european

patterns: |
  # ======== Small words

  the: le | la | les | l'
  one: un | une => 1
  determiner: mon | ma | mes | ton | ta | tes | son | sa | ses | notre | nos | votre | vos | ce | cet | cette | ces | un | une
  of: de | du | d' | des
  and: et
  or: ou
  from: de | du | d'
  to: à | au
  until: jusqu' (à | au | en)
  between: entre
  since: depuis
  starting: à (partir | compter) (de | du | d') | dès
  no_later_than: jusqu' (à | au | en) | d'ici [à | au] | au plus tard [à]
  after: après
  before: avant
  in: dans
  within: sous | d'ici
  for: pendant | durant
  per: par | de l'
  roughly: environ | vers | à peu près | presque | aux alentours de | autour de
  some: quelques | plusieurs | des
  more: petites | petite | bonnes | bonne | autres
  function_word:
    je | j | tu | il | elle | on | nous | vous | ils | me | m | te | moi | lui | leur | y | en | que | qu | qui | mais | si | s
    car | quand | ne | n | pas | non | oui | pour | sur | avec | sans | chez | par | est | c | ça | sont | suis | serait | sera
    merci | svp | stp | ok | plus | moins | aussi | alors | puis | plutôt | pardon | maintenant | ici | là | seulement | pile
    pendant | durant | précises | maximum | minimum | aux
  counted: !<function_word> !<hour_unit> (*s | *aux) | <person>
  person: personne | personnes | adulte | adultes | enfant | enfants | couvert | couverts | place | places | fois

  # ======== Numbers

  not_spelt: uns | unes | million | millions | milliard | milliards | neufs | *iemes | premiers | premieres
  spelt: zero => 0
  spelt_ordinal:
    premiere => ordinal(1)
    second | deuxieme => ordinal(2)
    troisieme => ordinal(3)
    quatrieme => ordinal(4)
    cinquieme => ordinal(5)
  ordinal: <digits> ~ (er | re | ère | e | ème | è | ième | nd | nde) => ordinal(digits)
  decimal_mark: virgule
  minus: moins
  denominator:
    tiers => 3
    quart | quarts => 4
    cinquièmes => 5
    sixièmes => 6
    septièmes => 7
    huitièmes => 8
    neuvièmes => 9
    dixièmes => 10
    centièmes => 100
    millièmes => 1000
  share: [<one>] (demi | demie) [-] => 0.5
  and_share:
    et [un] (demi | demie) => 0.5
    et quart => 0.25
  scale:
    mille => 1000
    million | millions => 1000000
    milliard | milliards | md | mds => 1000000000
    billion | billions => 1000000000000
  dozen: douzaine | douzaines
  value:
    (<unsigned> | <one>) sur <integer 1..100> !<counted> => unclear("number")
    <count> (dizaine | quinzaine | vingtaine | trentaine | cinquantaine | centaine | centaines | millier | milliers) => unclear("number")
  before_amount: (moitié | double | triple | pour cent | racine) <of> [<determiner>]
  after_amount: et (quelques | des poussières) | cent | cents | au carré | puissance | [- | et] (*ième | *ièmes)
  guess:
    un <spelt_ordinal 5..> {<end> | .} => divide(1, spelt_ordinal)
    un demi {<end> | .} => 0.5
  no_value:
    (tout | toute | comme | état | un <content_word> | du) neuf {<stop>} | (l' | quelqu') (un | une)
    (bon | bonne) (après-midi | nuit | soir | week-end | weekend) | en premier

  named_by_number:
    chambre | salle | vol | facture | compte | carte | table | siège | rang | porte | quai | voie | étage | zone | chaîne
    version | page | chapitre | épisode | saison | ligne | bus | commande | réservation | référence | code | dossier
    client | ticket | contrat | modèle | erreur | taille | appartement | colis
  number_sign: numéro | n°
  label:
    (terminant | finissant | termine | finit) par <four_digits>
    <digits> [bis | ter] [,] (rue | avenue | boulevard | bd | allée | impasse | chemin) => digits

  # ======== Money, temperatures and quantities

  currency_name:
    euro | euros | balles => "EUR"
    dollar | dollars => "$"
    (dollar | dollars) (américain | américains | us) => "USD"
    (dollar | dollars) (canadien | canadiens) => "CAD"
    (dollar | dollars) (australien | australiens) => "AUD"
    (livre | livres) (sterling | britanniques) => "GBP"
    (franc | francs) (suisse | suisses) => "CHF"
    franc | francs => in_region("CH", "CHF")
    (yen | yens) [japonais] => "JPY"
    (yuan | yuans) [chinois] => "CNY"
    (rouble | roubles) [russes] => "RUB"
    roupies indiennes => "INR"
    (dirham | dirhams) (marocain | marocains) => "MAD"
    couronnes suédoises => "SEK"
    couronnes norvégiennes => "NOK"
    couronnes danoises => "DKK"
    couronnes tchèques => "CZK"
    zloty | zlotys => "PLN"
    bitcoin | bitcoins => "BTC"
  # In words, "deux cents" is 200.
  money: <sum> [et] <digits 1..99> (cent | cents | sous) => add(sum, divide(digits, 100))
  swiss_centime: centime | centimes | cts => in_region("CH", "CHF")
  hundredth:
    <swiss_centime>
    !<swiss_centime> (centime | centimes | cts) [d'euro] => "EUR"
  shared_currency: !<currency_name> (franc | francs | dirham | dirhams) | couronnes | pesos | dinars | roupies
  # Pounds, or books.
  guess: <unsigned> (livre | livres) {<stop>} => money(unsigned, "GBP")

  degrees: degré | degrés
  below_zero: (en dessous | au-dessous) de zéro | sous zéro

  unit_name:
    pour cent | pourcent | pourcents => "%"
    milligramme | milligrammes => "mg"
    gramme | grammes | gr => "g"
    kilo | kilos | kilogramme | kilogrammes => "kg"
    tonne | tonnes => "t"
    millilitre | millilitres => "mL"
    centilitre | centilitres => "cL"
    litre | litres => "L"
    millimètre | millimètres => "mm"
    centimètre | centimètres => "cm"
    mètre | mètres => "m"
    kilomètre | kilomètres => "km"
    pouce | pouces => "in"
    (mètre | mètres) (carré | carrés) => "m²"
    (mètre | mètres) (cube | cubes) => "m³"
    hectare | hectares => "ha"
    (kilomètres | km) [par | à l' | -] heure => "km/h"
    ko | kilooctets => "kB"
    mo | mégaoctets | mégas => "MB"
    go | gigaoctets | giga | gigas => "GB"
    to | téraoctets => "TB"
    watt | watts => "W"
    kilowatt | kilowatts => "kW"
    kilowattheure | kilowattheures => "kWh"
    volt | volts => "V"
    calorie | calories => "kcal"

  # ======== Lengths of time

  hour_unit: heure | heures
  minute_unit: minute | minutes | mn
  time_unit: seconde | secondes => "second"
  calendar_unit:
    jour | jours | journée | journées => "day"
    semaine | semaines => "week"
    mois => "month"
    an | ans | année | années => "year"
    décennie | décennies => "decade"
    siècle | siècles => "century"
  plural_unit: minutes | heures | jours | semaines | années
  night: nuit | nuits | nuitée | nuitées
  working_days: (jour | jours | heures) (ouvré | ouvrés | ouvrées | ouvrable | ouvrables)
  length: <count> <hour_unit> [et] quart => length(add(count, 0.25), "hour")
  # "Deux heures" is a length and an hour of the day. The words around it tell which.
  few_hours: !<more_than_six> <length>
  more_than_six: <integer 7..>
  possible:
    {à | vers | dès | jusqu'à | avant | après} <length> | {ai | a | as} <length> {<end> | . | ,} => unclear("duration")
    {de | d' | en | dure | durer | depuis | minuteur} <few_hours> | <few_hours> {<of> !<part> <content_word>} => unclear("time")

  # ======== Days and periods

  month:
    janvier | janv [~ .] | jan [~ .] => month(1)
    février | (févr | fév) [~ .] => month(2)
    mars => month(3)
    avril | avr [~ .] => month(4)
    mai => month(5)
    juin => month(6)
    juillet | (juil | juill) [~ .] => month(7)
    août => month(8)
    septembre | sep [~ .] => month(9)
    octobre | oct [~ .] => month(10)
    novembre | nov [~ .] => month(11)
    décembre | déc [~ .] => month(12)
  month_day: <month> [- | /] <day_digits> !<counted> !<oclock> !<month>
  # Alone, "sept" is seven.
  month_day: (<day_digits> | <nth_day>) [- | /] sept [~ .] => merge(day_digits, nth_day, month(9))
  weekday:
    lundi => weekday(1)
    mardi => weekday(2)
    mercredi => weekday(3)
    jeudi => weekday(4)
    vendredi => weekday(5)
    samedi => weekday(6)
    dimanche => weekday(7)
  short_weekday:
    lun => weekday(1)
    mar => weekday(2)
    mer => weekday(3)
    jeu => weekday(4)
    ven => weekday(5)
    sam => weekday(6)
    dim => weekday(7)
  near_day:
    aujourd'hui | aujourdhui | ajd | auj => today()
    demain => shift(today(), length(1, "day"))
    après [-] demain => shift(today(), length(2, "day"))
    hier => shift(today(), length(-1, "day"))
    avant [-] hier => shift(today(), length(-2, "day"))
  named_day: <weekday> en huit => step(weekday, 1)
  lone_day: le <day_number> !<counted> {<stop>}
  possible: {au | du} <day_number> !<counted> {<stop>}
  day_noun: jour
  week_noun: semaine | semaines
  weekend_noun: week-end | weekend | week end | week-ends | weekends
  month_noun: mois
  quarter_noun: trimestre
  half_year_noun: semestre
  quarter: t ~ <digits 1..4> => month(add(multiply(digits, 3), -2), 3)
  year_noun: an | année | ans
  step:
    ce | cet | cette => 0
    prochain | prochaine => 1
  step_after:
    en cours | actuel | actuelle => 0
    prochain | prochaine | qui vient | à venir => 1
    dernier | dernière | passé | passée => -1
  relative_month: ce mois-ci => step(period("month"), 0)
  relative_year: cette année-ci => step(period("year"), 0)
  week: cette semaine-ci => step(period("week"), 0)
  value: (le | la | ce | cette) (dernier | dernière) !<day_noun> <calendar_unit> !<of> => lasting(shift(today(), length(-1, "day")), length(-1, calendar_unit))
  last: dernier | dernière | derniers | dernières
  first_or_last: premiers | premières => 1
  ahead: prochains | prochaines | à venir | suivants | suivantes
  behind: derniers | dernières | passés | passées
  other: suivant | suivante | précédent | précédente | d'après | d'avant | même | - là
  value: (le lendemain | la veille) !<of> | (le lendemain | la veille) <of> (mon | ma | mes) => unclear("date")
  named_day:
    le lendemain <of> <anchor> => shift(anchor, length(1, "day"))
    la veille <of> <anchor> => shift(anchor, length(-1, "day"))
  ago: il (y a | ya)
  later: plus (tard | tôt) | après | avant | auparavant
  end_of: fin [<of>]
  rest_of: reste <of>
  part_of: début | milieu | mi [-] | courant | moitié
  season: printemps | (cet | l' | en) (été | automne | hiver)
  period_cue: en | de | d' | pour | pendant | depuis | sur | tout
  now: maintenant | tout de suite | immédiatement
  value: depuis le début <of> [<the>] <period_unit> => range(step(period(period_unit), 0), today())
  possible: (<from> | <starting>) <day> pour <length> => lasting(day, length)
  holiday:
    [le] (jour de l'an | nouvel an) => merge(day(1), month(1))
    [la] saint [-] valentin => merge(day(14), month(2))
    [la] fête du travail => merge(day(1), month(5))
    halloween => merge(day(31), month(10))
    [la] toussaint => merge(day(1), month(11))
    [le] réveillon de noël => merge(day(24), month(12))
    [le jour de] noël => merge(day(25), month(12))
    [la] saint [-] sylvestre => merge(day(31), month(12))
    [[le] dimanche de] pâques => easter()
    [le] lundi de pâques => shift(easter(), length(1, "day"))
    [le] vendredi saint => shift(easter(), length(-2, "day"))
    [le] mardi gras => shift(easter(), length(-47, "day"))
    [le jeudi de] l'ascension => shift(easter(), length(39, "day"))
    [le] lundi de pentecôte => shift(easter(), length(50, "day"))

  # ======== Times of day

  oclock: h | heure | heures
  sharp: pile | précises
  noon: midi
  midnight: minuit
  minutes_after:
    et quart => 15
    et (demi | demie) => 30
    trois quarts => 45
    et <integer 1..59> (<minute_unit> | !<counted> !<month> !<oclock>)
    moins [le] quart => -15
    moins <integer 1..29> [<minute_unit>] => multiply(integer, -1)
  local_time: <midday> <minutes_after> => minutes_past(midday, minutes_after)
  part:
    matin | matinée => part_of_day(0, 12)
    après [-] midi | aprèm | aprem => part_of_day(12, 20)
    soir | soirée => part_of_day(15, 25)
    nuit => part_of_day(18, 30)
  in_part: (du | le | au | en | l' | la | de (l' | la) | dans (l' | la) | en (fin | début) (de | d')) <part>
  day_and_part: (ce | cet | cette) <part> => merge(today(), part)
  day_and_part: la nuit dernière => merge(shift(today(), length(-1, "day")), part_of_day(18, 30))
  moment:
    ce midi => merge(today(), clock(12), part_of_day(12, 13))
    demain à la même heure => shift(now(), length(1, "day"))
  time_cue: à | pour | dès | de
  zone:
    heure (française | de (paris | france | bruxelles | genève)) => zone("Europe/Paris")
    heure de (montréal | new york) => zone("America/Toronto")
    heure de londres => zone("Europe/London")
    heure locale
  value: (<time> | <moment>) [,] !<zone> heure (<of> <content_word> | <content_word>) => unclear("datetime")
  value: ([un] peu | juste) (<before> | <after>) <time> => unclear("time")
  hint:
    réveille | réveiller | réveillez | réveil | alarme | lever | petit [-] déjeuner => part_of_day(4, 12)
    dîner | souper => part_of_day(16, 24)

  # ======== Repeats

  every: chaque | tous les | toutes les
  once: (une | 1) fois
  times: fois
  except: sauf | excepté | hormis | à part
  weekdays:
    [les] lundis => weekday(1)
    [les] mardis => weekday(2)
    [les] mercredis => weekday(3)
    [les] jeudis => weekday(4)
    [les] vendredis => weekday(5)
    [les] samedis => weekday(6)
    [les] dimanches => weekday(7)
    en semaine | [les] jours (de semaine | ouvrés | ouvrables) => period("workweek")
    les (week-ends | weekends) => period("weekend")
  parts:
    matins => part_of_day(0, 12)
    soirs => part_of_day(15, 25)
    nuits => part_of_day(18, 30)
  frequency: <one> <time_unit> sur <integer 2..9> => every(time_unit, integer)
  repeated_days:
    <every> <parts> => merge(every("day"), parts)
    <every> <weekly_days> <parts> => merge(every(weekly_days), parts)
    <one> <weekday> sur <integer 2..9> => every(weekday, integer)
  adverb:
    quotidiennement => every("day")
    hebdomadairement => every("week")
    mensuellement => every("month")
    annuellement => every("year")
  guess:
    quotidien | quotidienne => every("day")
    hebdomadaire => every("week")
    mensuel | mensuelle => every("month")
    trimestriel | trimestrielle => every("quarter")
    annuel | annuelle => every("year")
  # People mean two weeks.
  value: tous les (quinze | 15) jours => unclear("recurrence")

  # ======== Dictation, roles, corrections and refusals

  spoken_mark:
    point => "."
    tiret => "-"
    tiret bas | underscore => "_"
  spoken_at: arobase
  spoken_plus: plus
  not_spoken_name: le | la | un | est | à | de
  separator: que | parce | car | mais | pas | si | quand
  role_to: (vers | sur) [<determiner>]
  role_change: (monte | montez | monter | baisse | baissez | baisser | augmente | augmenter | diminue | réduis) [[<determiner>] <content_word>] (de | d')
  role_change_after: de (plus | moins)
  role_delay: dans [<roughly>]
  correction: [pardon | non] [,] je (veux | voulais) dire | ou plutôt | non [,] (attends | attendez | pardon | plutôt) | correction
  possible_correction: [ou] (pardon | désolé | désolée | plutôt | euh | enfin | finalement | en fait | oups) | non [,]
  refusal: sans | ni | pas [de | d'] | surtout pas | allergique (à | au | aux)
  possible_refusal: (peux | pourrai | pouvons) pas [venir]
  refusal_after: [ça] (ne | n') [me | nous | m'] (va | convient | marche | arrange) pas | (est | c'est) impossible | n'est pas possible
