# Typed values in German, model-written. docs/value-grammar.md describes the format, and values.corpus holds the examples.

numerals: de
base: european

patterns: |
  # ======== Small words

  the: der | die | das | den | dem | des
  one: ein | eine | einen | einem | einer | eines | ne | nen => 1
  determiner:
    mein | meine | meinen | meinem | meiner | dein | deine | deinen | deinem | unser | unsere | unserem | unseren
    ihr | ihre | ihrem | ihren | dieser | diese | diesen | diesem | dieses | ein | eine | einen | einem | einer
  of: im | in | von | vom | des | der
  and: und
  or: oder | bzw | bzw.
  from: von | vom
  to: auf | zu | zum
  until: bis [zum | zur | zu | einschließlich]
  between: zwischen
  since: seit
  starting: ab
  no_later_than: bis [spätestens] [zum | zu] | spätestens [am | um]
  after: nach
  before: vor
  in: in
  within: (innerhalb [von] | binnen)
  for: für
  per: pro | je | am | im | in der | die
  on: am
  at: um | gegen
  roughly: etwa | ungefähr | circa | ca | ca. | rund | so gegen | genau | knapp | gut
  some: ein paar | paar | einige | einigen | mehrere | mehreren | wenige | wenigen
  more: weitere | weiteren | volle | ganze
  function_word:
    ich | du | er | sie | es | wir | mir | mich | uns | dir | dich | ihm | ihnen | man | aber | wenn | weil | dass | ob | als
    an | aufs | aus | bei | beim | für | im | ins | mit | ohne | über | unter | zur | ist | sind | war | wäre | hat | habe
    passt | geht | bitte | danke | nicht | nein | ja | doch | auch | noch | nur | schon | dann | jetzt | mal | hier | da | ok
  # Nouns have a capital, so a verb at the end of the sentence counts nothing: "50 überweisen".
  counted: !<function_word> <capitalised> | <person>
  stop: (*en | *ern | *eln) {<end> | . | ! | ? | ,}
  person: person | personen | leute | erwachsene | erwachsener | erwachsenen | kind | kinder | gäste | stück

  # ======== Numbers

  not_spelt: million | millionen | milliarde | milliarden | billion | achten | achte
  spelt:
    fuenf | funf => 5
    zwoelf | zwolf => 12
    fuenfzehn => 15
    fuenfzig => 50
  spelt_ordinal: achte | achten | achter => ordinal(8)
  # A number before a full stop may end a sentence, so it is an ordinal only in company.
  dotted: <digits> ~ . => ordinal(digits)
  value: {<the> | am | im | zum | zur | vom | beim | als | jeden | mein | meine | meinen} <dotted> {<word>}
  possible: <dotted> {<word>}
  place: <dotted>
  ordinal: <digits> ~ (te | ten | ter | tes | ste | sten) => ordinal(digits)
  value:
    zu zweit => 2
    zu dritt => 3
    zu viert => 4
    zu fünft => 5
    zu sechst => 6
  decimal_mark: komma
  minus: minus
  plain:
    anderthalb | eineinhalb => 1.5
    zweieinhalb => 2.5
    dreieinhalb => 3.5
    viereinhalb => 4.5
    fünfeinhalb => 5.5
    sechseinhalb => 6.5
    siebeneinhalb => 7.5
    achteinhalb => 8.5
    neuneinhalb => 9.5
    zehneinhalb => 10.5
  denominator:
    drittel => 3
    viertel => 4
    fünftel => 5
    sechstel => 6
    siebtel => 7
    achtel => 8
    neuntel => 9
    zehntel => 10
    hundertstel => 100
    tausendstel => 1000
  fraction: dreiviertel => 0.75
  half: halb | halbe | halben | halber | halbes
  share:
    [<one>] <half> => 0.5
    <one> <denominator> => divide(1, denominator)
    <one> dreiviertel => 0.75
  and_share: [und] einhalb | und <one> <half> => 0.5
  scale:
    hundert => 100
    tausend | tsd | tsd. => 1000
    million | millionen | mio | mio. | mill. => 1000000
    milliarde | milliarden | mrd | mrd. => 1000000000
    billion | billionen => 1000000000000
  dozen: dutzend
  before_amount: (hälfte | doppelte | dreifache | prozent | wurzel) (von | der | des | aus) [<determiner>] | halb
  after_amount:
    hoch <integer> | und (ein bisschen | etwas) | zum quadrat | <half> => 0
    # The rest of a number, in a spelling that was not read.
    *eins | *zwei | *drei | *vier | *fuenf | *sechs | *sieben | *neun | *zehn | *zig | *hundert | *tausend
  no_value: (gib | gebt | geben sie | in | außer) acht | guten (morgen | abend | tag) | gute nacht | als (erstes | erster) | erste hilfe

  named_by_number:
    zimmer | raum | flug | rechnung | konto | karte | tisch | platz | sitz | reihe | gate | gleis | etage | stock | zone | kanal
    version | seite | kapitel | folge | staffel | linie | bus | bestellung | auftrag | buchung | referenz | code | pin | plz
    kunde | ticket | vertrag | modell | fehler | größe | wohnung | *nummer
  number_sign: nummer | mit der nummer
  label:
    (endung | endziffern | endet auf) <four_digits>
    (*strasse | *weg | *gasse | *allee | *platz | straße | *str ~ .) <digits> !<unit_word> => digits

  # ======== Money, temperatures and quantities

  currency_name:
    euro | euros => "EUR"
    dollar | dollars => "$"
    (us [-] | amerikanische | amerikanischen) dollar => "USD"
    (kanadische | kanadischen) dollar => "CAD"
    (australische | australischen) dollar => "AUD"
    (britische | britischen | englische) pfund [sterling] | pfund [sterling] => "GBP"
    [schweizer] franken | fr. | sfr => "CHF"
    [japanische] yen => "JPY"
    [chinesische] (yuan | renminbi) => "CNY"
    [polnische] (zloty | zlotys) => "PLN"
    (schwedische | schwedischen) kronen => "SEK"
    (norwegische | norwegischen) kronen => "NOK"
    (dänische | dänischen) kronen => "DKK"
    (tschechische | tschechischen) kronen => "CZK"
    [ungarische] forint => "HUF"
    [russische] rubel => "RUB"
    [türkische] lira => "TRY"
    indische rupien => "INR"
    bitcoin | bitcoins => "BTC"
  hundredth:
    cent | cents | ct | eurocent => "EUR"
    rappen => "CHF"
    pence => "GBP"
  shared_currency: kronen | peso | pesos | dinar | dirham | rupien | mark
  amount: <figure> ~ (, | .) ~ - [~ -] => figure
  possible: <unsigned> pfund {<capitalised>} => unclear("money")

  degrees: grad
  below_zero: unter null | minus !<integer>

  unit_name:
    prozent => "%"
    milligramm => "mg"
    gramm | gr => "g"
    kilo | kilos | kilogramm => "kg"
    tonne | tonnen => "t"
    milliliter => "mL"
    zentiliter => "cL"
    liter | litern => "L"
    millimeter | millimetern => "mm"
    zentimeter | zentimetern => "cm"
    meter | metern => "m"
    kilometer | kilometern => "km"
    meile | meilen => "mi"
    zoll => "in"
    quadratmeter | quadratmetern | qm => "m²"
    kubikmeter => "m³"
    hektar => "ha"
    stundenkilometer | kmh | (kilometer | km) pro stunde => "km/h"
    megabyte => "MB"
    gigabyte => "GB"
    terabyte => "TB"
    watt => "W"
    kilowatt => "kW"
    kilowattstunde | kilowattstunden => "kWh"
    volt => "V"
    kalorien => "kcal"

  # ======== Lengths of time

  hour_unit: stunde | stunden | std | std. | stündchen
  minute_unit: minute | minuten | min.
  time_unit: sekunde | sekunden | sek | sek. => "second"
  calendar_unit:
    tag | tage | tagen | tages => "day"
    woche | wochen => "week"
    monat | monate | monaten | monats => "month"
    jahr | jahre | jahren | jahres => "year"
    jahrzehnt | jahrzehnte | jahrzehnten => "decade"
    jahrhundert | jahrhunderte | jahrhunderten => "century"
  plural_unit: minuten | stunden | tage | tagen | wochen | monate | monaten | jahre | jahren
  night: nacht | nächte | nächten | übernachtung | übernachtungen
  one_length:
    [<count>] (viertelstunde | viertelstunden) => length(multiply(15, count), "minute")
    [<one>] dreiviertelstunde => length(45, "minute")
    <one> vierteljahr => length(3, "month")
    <integer> [-] (minütig | minütige | minütigen | minütiges) => length(integer, "minute")
    <integer> [-] (stündig | stündige | stündigen | stündiges) => length(integer, "hour")
    <integer> [-] (tägig | tägige | tägigen | tägiges) => length(integer, "day")
  working_days: werktag | werktage | werktagen | arbeitstag | arbeitstage | arbeitstagen
  possible: <length> {alt | alte | alten | alter} => unclear("duration")

  # ======== Days and periods

  month:
    januar | jänner | jan [~ .] => month(1)
    februar | feb [~ .] => month(2)
    märz | maerz | (mär | mrz) [~ .] => month(3)
    april | apr [~ .] => month(4)
    mai => month(5)
    juni | jun [~ .] => month(6)
    juli | jul [~ .] => month(7)
    august | aug [~ .] => month(8)
    september | (sep | sept) [~ .] => month(9)
    oktober | okt [~ .] => month(10)
    november | nov [~ .] => month(11)
    dezember | dez [~ .] => month(12)
  nth_day: <day_digits> ~ .
  month_day:
    <day_digits> ~ . <month_digits> ~ .
    <spelt_ordinal 1..31> <month_digits> ~ . => merge(day(spelt_ordinal), month_digits)
    <day_digits> ~ . <spelt_ordinal 1..12> => merge(day_digits, month(spelt_ordinal))
    <spelt_ordinal 1..31> <spelt_ordinal 1..12> => merge(day(spelt_ordinal), month(spelt_ordinal.2))
  bare_calendar_day: <day_digits> ~ . ~ <month_digits> ~ . ~ <short_year>
  day_after_weekday: <nth_day>
  lone_day: (<the> | am) <nth_day> !<counted>
  possible: {vom | zum | ab} <nth_day> !<counted>
  # With no last stop, "3.5" may be a number or a time.
  value: {am | vom | zum | den | dem} <day_digits> ~ . ~ <month_digits>
  weekday:
    montag => weekday(1)
    dienstag => weekday(2)
    mittwoch => weekday(3)
    donnerstag => weekday(4)
    freitag => weekday(5)
    samstag | sonnabend => weekday(6)
    sonntag => weekday(7)
  short_weekday:
    mo => weekday(1)
    di => weekday(2)
    mi => weekday(3)
    do => weekday(4)
    fr => weekday(5)
    sa => weekday(6)
    so ~ . => weekday(7)
  named_day: <weekday> [,] (der | den | dem) <bare_calendar_day>
  near_day:
    heute | heut => today()
    morgen => shift(today(), length(1, "day"))
    übermorgen | uebermorgen => shift(today(), length(2, "day"))
    gestern => shift(today(), length(-1, "day"))
    vorgestern => shift(today(), length(-2, "day"))
  days_between: <from> <nth_day> <until> <nth_day> !<month> => range(nth_day, nth_day.2)
  value: <step> arbeitswoche => step(period("workweek"), step)
  named_day: am <nth_day> <relative_month>
  day_noun: tag
  week_noun: woche | wochen | kalenderwoche | kw
  weekend_noun: wochenende | wochenendes
  month_noun: monat | monats
  quarter_noun: quartal | quartals
  half_year_noun: halbjahr
  year_noun: jahr | jahre | jahres
  quarter:
    [<the>] <dotted 1..4> <quarter_noun> => month(add(multiply(dotted, 3), -2), 3)
    [<the>] <dotted 1..2> <half_year_noun> => month(add(multiply(dotted, 6), -5), 6)
  step:
    dieser | diese | diesen | diesem | dieses | aktuelle | aktuellen | laufende | laufenden => 0
    nächste | nächsten | nächster | nächstes | nächstem | naechste | naechsten | naechster | naechstes => 1
    übernächste | übernächsten | übernächster | übernächstes => 2
    letzte | letzten | letzter | letztes | letztem | vorige | vorigen | voriger | voriges => -1
    vergangene | vergangenen | vergangener | vergangenes => -1
    vorletzte | vorletzten | vorletzter | vorletztes => -2
  coming: kommende | kommenden | kommender | kommendes
  relative_year:
    heuer => step(period("year"), 0)
    vorjahr => step(period("year"), -1)
  relative_month: vormonat => step(period("month"), -1)
  last: letzte | letzten | letzter | letztes
  ahead: nächste | nächsten | kommende | kommenden
  behind: letzte | letzten | vergangene | vergangenen
  other: danach | darauf | davor | zuvor | folgende | folgenden | selben | gleichen | jenem
  value: (am | den) (nächsten | letzten) tag !<of> => unclear("date")
  ago: vor
  later: später | früher | vorher | danach | davor
  end_of: ende
  named_day:
    monatsende => last_day(period("month"))
    jahresende => last_day(period("year"))
  rest_of: rest
  part_of: anfang | mitte | beginn | hälfte
  season: frühling | frühjahr | sommer | herbst | winter
  period_cue: im | in | für | von | vom | ab | bis | seit | ganzen | aus
  now: jetzt | sofort
  value: seit (jahresbeginn | jahresanfang) => range(step(period("year"), 0), today())
  holiday:
    neujahr | neujahrstag => merge(day(1), month(1))
    valentinstag => merge(day(14), month(2))
    tag der arbeit => merge(day(1), month(5))
    tag der deutschen einheit => merge(day(3), month(10))
    halloween => merge(day(31), month(10))
    allerheiligen => merge(day(1), month(11))
    nikolaustag => merge(day(6), month(12))
    heiligabend | (heilig | heiligen) abend => merge(day(24), month(12))
    weihnachten | (erster | ersten | 1.) (weihnachtstag | weihnachtsfeiertag) => merge(day(25), month(12))
    (zweiter | zweiten | 2.) (weihnachtstag | weihnachtsfeiertag) => merge(day(26), month(12))
    silvester | sylvester => merge(day(31), month(12))
    ostern | ostersonntag => easter()
    ostermontag => shift(easter(), length(1, "day"))
    karfreitag => shift(easter(), length(-2, "day"))
    karsamstag => shift(easter(), length(-1, "day"))
    gründonnerstag => shift(easter(), length(-3, "day"))
    fronleichnam => shift(easter(), length(60, "day"))
    rosenmontag => shift(easter(), length(-48, "day"))
    aschermittwoch => shift(easter(), length(-46, "day"))
    christi himmelfahrt => shift(easter(), length(39, "day"))
    pfingsten | pfingstsonntag => shift(easter(), length(49, "day"))
    pfingstmontag => shift(easter(), length(50, "day"))
    muttertag => nth(2, weekday(7), month(5))

  # ======== Times of day

  oclock: uhr
  noon: mittag | (12 | zwölf) uhr mittag
  midnight: mitternacht
  part:
    morgen | früh | frueh => part_of_day(0, 12)
    vormittag => part_of_day(1, 13)
    nachmittag => part_of_day(12, 20)
    abend => part_of_day(15, 25)
    nacht => part_of_day(18, 30)
  in_part:
    am [frühen | späten] <part> | in der <part>
    morgens | früh => part_of_day(0, 12)
    vormittags => part_of_day(1, 13)
    mittags => part_of_day(11, 16)
    nachmittags => part_of_day(12, 20)
    abends => part_of_day(15, 25)
    nachts => part_of_day(18, 30)
  # A compound that no pattern knows still says when.
  time_word: *morgens | *abend | *abends | *mittag | *mittags
  day_and_part:
    <weekday_and_part>
    <step> <weekday_and_part> => step(weekday_and_part, step)
    <coming> <weekday_and_part> => future(weekday_and_part)
  time: mittags !<hour> => merge(clock(12), part_of_day(12, 13))
  moment: <day> mittag [<at>] (<clock_time> | <cued_time>) => merge(day, clock_time, cued_time, part_of_day(11, 16))
  # "Halb fünf" is half an hour before five.
  half_hour: halb <hour> !<unit_word> => minutes_past(hour, -30)
  said_minutes:
    <integer 1..29> <minute_unit>
    <integer 5..5> | <integer 10..10> | <integer 20..20> | <integer 25..25>
    viertel => 15
  around_the_hour:
    <half_hour>
    <said_minutes> nach <hour> !<unit_word> => minutes_past(hour, said_minutes)
    <said_minutes> vor <hour> !<unit_word> => minutes_past(hour, multiply(said_minutes, -1))
    <said_minutes> nach halb <hour> => minutes_past(hour, add(said_minutes, -30))
    <said_minutes> vor halb <hour> => minutes_past(hour, add(multiply(said_minutes, -1), -30))
    (dreiviertel | drei viertel) <hour> !<unit_word> => minutes_past(hour, -15)
    viertel <hour> !<unit_word> => minutes_past(hour, -45)
  clock_time:
    <around_the_hour> [uhr]
    <hour> ~ h ~ <two_digits 0..59> => minutes_past(hour, two_digits)
  cued_time: <hour> h
  value: kurz (vor | nach) (<time> | <cued_time>) => unclear("time")
  time_cue: für | auf | zu | punkt
  zone:
    (deutscher | mitteleuropäischer) zeit => zone("Europe/Berlin")
    ortszeit
  value: (<time> | <moment>) !<zone> <content_word> [<content_word>] zeit => unclear("datetime")
  day_and_part: (letzte | vergangene) nacht => merge(shift(today(), length(-1, "day")), part_of_day(18, 30))
  moment: morgen um diese zeit => shift(now(), length(1, "day"))
  hint:
    weck | wecke | wecken | wecker | aufstehen | frühstück => part_of_day(4, 12)
    abendessen | abendbrot => part_of_day(16, 24)

  # ======== Repeats

  every: jeden | jede | jedes | jedem | jeder | alle
  once: einmal | (ein | 1) [-] (mal | x)
  times: mal | x
  except: außer | ausgenommen
  weekdays:
    montags => weekday(1)
    dienstags => weekday(2)
    mittwochs => weekday(3)
    donnerstags => weekday(4)
    freitags => weekday(5)
    samstags | sonnabends => weekday(6)
    sonntags => weekday(7)
    werktags | wochentags | an (werktagen | wochentagen) | unter der woche => period("workweek")
    an [den] wochenenden => period("weekend")
  weekly_day: werktag | wochentag | arbeitstag => period("workweek")
  weekly_days: <weekdays> bis <weekdays> => range(weekdays, weekdays.2)
  frequency: <every> <dotted 2..99> <time_unit> => every(time_unit, dotted)
  repeated_days:
    immer [am] <weekly_days> => every(weekly_days)
    <every> <weekday_and_part> => every(weekday_and_part)
    [<from>] <weekdays> bis <weekdays> => every(range(weekdays, weekdays.2))
    <every> <nth_day> !<counted> => every(nth_day)
    <every> <monthly_days> im monat | [am] <monthly_days> <every> <month_noun> => every(first(monthly_days, monthly_days.2))
    <every> (zweiten | 2.) <weekday> !<of> => every(weekday, 2)
  adverb:
    stündlich => every("hour")
    täglich => every("day")
    wöchentlich => every("week")
    zweiwöchentlich | vierzehntägig | 14-tägig => every("week", 2)
    monatlich => every("month")
    vierteljährlich | quartalsweise => every("quarter")
    halbjährlich => every("month", 6)
    jährlich => every("year")
  value: (zweimal | dreimal | viermal | mehrmals) (<per> <time_unit> | <adverb>) => unclear("recurrence")

  # ======== Dictation, roles, corrections and refusals

  spoken_mark:
    punkt => "."
    minus | bindestrich => "-"
    unterstrich => "_"
  spoken_at: at | ät
  spoken_plus: plus
  not_spoken_name: der | die | das | ist | an | mich
  separator: dass | weil | aber | nicht | wenn | wegen | statt
  role_from: aus [<determiner>]
  role_to: (nach | an | aufs | ins | zur) [<determiner>]
  role_change: um [<roughly> | weitere]
  role_change_after: wärmer | kälter | kühler | höher | niedriger | lauter | leiser | heller | dunkler | hoch | runter
  role_delay: (in | nach) [<roughly>]
  correction: [nein | sorry] [,] ich (meine | meinte) | [oder] besser gesagt | nein [,] (warte | doch | lieber | sorry) | korrektur
  possible_correction: [oder] (sorry | entschuldigung | äh | ähm | lieber | doch | quatsch | warte) | nein [,] | doch lieber
  refusal: ohne | kein | keine | keinen | nicht [am | um | im] | weder | allergisch gegen | (alles | alle) bis auf
  possible_refusal: kann [leider] nicht
  refusal_after: (geht | passt | klappt) [es] [mir | uns | bei mir] [leider | gar] nicht | kann ich [leider] nicht | ist (schlecht | ungünstig)

  # ======== Weekdays that are one word with their part of the day

  weekday_and_part:
    montagmorgen | montagfrüh | montagvormittag => merge(weekday(1), part_of_day(1, 13))
    montagmittag | montagnachmittag => merge(weekday(1), part_of_day(11, 20))
    montagabend | montagnacht => merge(weekday(1), part_of_day(16, 28))
    dienstagmorgen | dienstagfrüh | dienstagvormittag => merge(weekday(2), part_of_day(1, 13))
    dienstagmittag | dienstagnachmittag => merge(weekday(2), part_of_day(11, 20))
    dienstagabend | dienstagnacht => merge(weekday(2), part_of_day(16, 28))
    mittwochmorgen | mittwochfrüh | mittwochvormittag => merge(weekday(3), part_of_day(1, 13))
    mittwochmittag | mittwochnachmittag => merge(weekday(3), part_of_day(11, 20))
    mittwochabend | mittwochnacht => merge(weekday(3), part_of_day(16, 28))
    donnerstagmorgen | donnerstagfrüh | donnerstagvormittag => merge(weekday(4), part_of_day(1, 13))
    donnerstagmittag | donnerstagnachmittag => merge(weekday(4), part_of_day(11, 20))
    donnerstagabend | donnerstagnacht => merge(weekday(4), part_of_day(16, 28))
    freitagmorgen | freitagfrüh | freitagvormittag => merge(weekday(5), part_of_day(1, 13))
    freitagmittag | freitagnachmittag => merge(weekday(5), part_of_day(11, 20))
    freitagabend | freitagnacht => merge(weekday(5), part_of_day(16, 28))
    samstagmorgen | samstagfrüh | samstagvormittag => merge(weekday(6), part_of_day(1, 13))
    samstagmittag | samstagnachmittag => merge(weekday(6), part_of_day(11, 20))
    samstagabend | samstagnacht => merge(weekday(6), part_of_day(16, 28))
    sonntagmorgen | sonntagfrüh | sonntagvormittag => merge(weekday(7), part_of_day(1, 13))
    sonntagmittag | sonntagnachmittag => merge(weekday(7), part_of_day(11, 20))
    sonntagabend | sonntagnacht => merge(weekday(7), part_of_day(16, 28))
