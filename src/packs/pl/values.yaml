# Typed values in Polish, model-written. docs/value-grammar.md describes the format, and values.corpus holds the examples.
# Accents are ignored, so "piąta" also stands for "piątą".

base: european

patterns: |
  # ======== Small words

  determiner: mój | moja | moje | mojego | mojej | moim | nasz | nasza | nasze | naszego | ten | ta | to | tego | tej
  of: w | z
  and: i | oraz
  or: lub | albo | czy
  from: od | z | ze
  to: na
  until: do
  between: między | pomiędzy
  since: od
  starting: od | począwszy od | zaczynając od
  no_later_than: do | najpóźniej [do | w | o]
  after: po
  before: przed
  in: za
  within: w ciągu
  for: przez | na
  per: na | w | za
  on: w | we | na | dnia
  at: o | około | koło | ok.
  roughly: około | koło | ok. | jakieś | mniej więcej | dokładnie | prawie
  some: kilka | kilku | parę | paru | kilkanaście | kilkadziesiąt | kilkaset
  more: kolejne | dodatkowe | pełne
  function_word:
    ja | mi | mnie | nam | nas | ci | go | mu | jej | się | że | ale | bo | a | jeśli | nie | tak | dla | bez | u | przy | pod
    jest | są | będzie | pasuje | proszę | poproszę | dzięki | dziękuję | też | tylko | już | teraz | jednak | raczej | ok
  counted: <person>
  person: osoba | osoby | osób | osobę | dorosłych | dzieci | dziecko | gości | sztuk | sztuki | razy

  # ======== Numbers

  ones:
    jeden | jedna | jedno | jednego | jednej | jedną => 1
    dwa | dwie | dwóch | dwoje | dwu => 2
    trzy | trzech | troje => 3
    cztery | czterech | czworo => 4
    pięć | pięciu | pięcioro => 5
    sześć | sześciu | sześcioro => 6
    siedem | siedmiu => 7
    osiem | ośmiu => 8
    dziewięć | dziewięciu => 9
  teens:
    dziesięć | dziesięciu => 10
    jedenaście | jedenastu => 11
    dwanaście | dwunastu => 12
    trzynaście | trzynastu => 13
    czternaście | czternastu => 14
    piętnaście | piętnastu => 15
    szesnaście | szesnastu => 16
    siedemnaście | siedemnastu => 17
    osiemnaście | osiemnastu => 18
    dziewiętnaście | dziewiętnastu => 19
  tens:
    dwadzieścia | dwudziestu => 20
    trzydzieści | trzydziestu => 30
    czterdzieści | czterdziestu => 40
    pięćdziesiąt | pięćdziesięciu => 50
    sześćdziesiąt | sześćdziesięciu => 60
    siedemdziesiąt | siedemdziesięciu => 70
    osiemdziesiąt | osiemdziesięciu => 80
    dziewięćdziesiąt | dziewięćdziesięciu => 90
  hundreds:
    sto | stu => 100
    dwieście | dwustu => 200
    trzysta | trzystu => 300
    czterysta | czterystu => 400
    pięćset | pięciuset => 500
    sześćset | sześciuset => 600
    siedemset | siedmiuset => 700
    osiemset | ośmiuset => 800
    dziewięćset | dziewięciuset => 900
  below_hundred:
    <ones> | <teens>
    <tens> [<ones>] => add(tens, ones)
  spelt:
    zero => 0
    <below_hundred>
    <hundreds> [<below_hundred>] => add(hundreds, below_hundred)
  small_ordinal:
    pierwszy | pierwsza | pierwsze | pierwszego | pierwszej | pierwszym => 1
    drugi | druga | drugie | drugiego | drugiej | drugim => 2
    trzeci | trzecia | trzecie | trzeciego | trzeciej | trzecim => 3
    czwarty | czwarta | czwarte | czwartego | czwartej | czwartym => 4
    piąty | piąta | piąte | piątego | piątej | piątym => 5
    szósty | szósta | szóste | szóstego | szóstej | szóstym => 6
    siódmy | siódma | siódme | siódmego | siódmej | siódmym => 7
    ósmy | ósma | ósme | ósmego | ósmej | ósmym => 8
    dziewiąty | dziewiąta | dziewiąte | dziewiątego | dziewiątej | dziewiątym => 9
    dziesiąty | dziesiąta | dziesiąte | dziesiątego | dziesiątej | dziesiątym => 10
    jedenasty | jedenasta | jedenaste | jedenastego | jedenastej | jedenastym => 11
    dwunasty | dwunasta | dwunaste | dwunastego | dwunastej | dwunastym => 12
    trzynasty | trzynasta | trzynaste | trzynastego | trzynastej | trzynastym => 13
    czternasty | czternasta | czternaste | czternastego | czternastej | czternastym => 14
    piętnasty | piętnasta | piętnaste | piętnastego | piętnastej | piętnastym => 15
    szesnasty | szesnasta | szesnaste | szesnastego | szesnastej | szesnastym => 16
    siedemnasty | siedemnasta | siedemnaste | siedemnastego | siedemnastej | siedemnastym => 17
    osiemnasty | osiemnasta | osiemnaste | osiemnastego | osiemnastej | osiemnastym => 18
    dziewiętnasty | dziewiętnasta | dziewiętnaste | dziewiętnastego | dziewiętnastej | dziewiętnastym => 19
  tens_ordinal:
    dwudziesty | dwudziesta | dwudzieste | dwudziestego | dwudziestej | dwudziestym => 20
    trzydziesty | trzydziesta | trzydzieste | trzydziestego | trzydziestej | trzydziestym => 30
  spelt_ordinal:
    <small_ordinal> => ordinal(small_ordinal)
    <tens_ordinal> [<small_ordinal 1..9>] => ordinal(add(tens_ordinal, small_ordinal))
  ordinal: <digits> ~ [-] ~ (go | ego | szy | gi | ty | tej | ej) => ordinal(digits)
  decimal_mark: przecinek
  minus: minus
  plain: półtora | półtorej => 1.5
  share:
    pół => 0.5
    ćwierć => 0.25
  and_share: i pół => 0.5
  scale:
    tysiąc | tysiące | tysięcy | tysiąca | tys | tys. => 1000
    milion | miliony | milionów | miliona | mln => 1000000
    miliard | miliardy | miliardów | miliarda | mld => 1000000000
  scaled:
    tysiąc | tysiąca => 1000
    milion | miliona => 1000000
  dozen: tuzin | tuziny | tuzinów
  value: <ones> <spelt_ordinal> {<end> | .} => unclear("number")
  before_amount: (połowa | połowę | procent) [z] [<determiner>]
  after_amount: z (hakiem | kawałkiem | groszami) | do (kwadratu | potęgi)
  no_value: (jeden | jedna | jedno) z | dzień dobry | dobry wieczór | po pierwsze | wszystko jedno

  named_by_number:
    pokój | pokoju | sala | sali | lot | lotu | faktura | fakturę | faktury | konto | konta | karta | kartę | karty | stolik
    miejsce | peron | piętro | strefa | kanał | wersja | strona | rozdział | linia | autobus | zamówienie | zamówienia
    rezerwacja | rezerwację | rezerwacji | kod | pin | zgłoszenie | zgłoszenia | umowa | umowy | błąd | rozmiar | paczka
  number_sign: numer | o numerze
  label:
    (końcówka | końcówką) <four_digits>
    (ulica | ulicy | ulicę | ul. | al.) <word> [<capitalised>] <digits> => digits

  # ======== Money, temperatures and quantities

  currency_name:
    złoty | złote | złotych | złotego | złotówek | złotówki => "PLN"
    euro => "EUR"
    dolar | dolary | dolarów | dolara => "$"
    (dolary | dolarów) (amerykańskie | amerykańskich) => "USD"
    (dolary | dolarów) (kanadyjskie | kanadyjskich) => "CAD"
    (dolary | dolarów) (australijskie | australijskich) => "AUD"
    (funt | funty | funtów | funta) [szterlingów | brytyjskich] => "GBP"
    (frank | franki | franków) [szwajcarskie | szwajcarskich] => "CHF"
    jeny | jenów => "JPY"
    hrywny | hrywien => "UAH"
    forinty | forintów => "HUF"
    (korony | koron) (czeskie | czeskich) => "CZK"
    (korony | koron) (szwedzkie | szwedzkich) => "SEK"
    (korony | koron) (norweskie | norweskich) => "NOK"
  hundredth: grosz | grosze | groszy | gr => "PLN"
  shared_currency: korony | koron | peso | centy | centów
  money: <count> zł <integer 10..99> !<counted> !<month> => money(add(count, divide(integer, 100)), "PLN")

  degrees: stopień | stopnie | stopni | stopnia
  scale_name:
    celsjusza => "C"
    fahrenheita => "F"
  below_zero: poniżej zera | mrozu

  unit_name:
    procent | procenty | procenta | proc. => "%"
    miligramy | miligramów => "mg"
    gram | gramy | gramów => "g"
    dag | deko | deka | dekagramów => "dag"
    kilo | kilogram | kilogramy | kilogramów | kilograma => "kg"
    tona | tony | ton => "t"
    mililitry | mililitrów => "mL"
    litr | litry | litrów | litra => "L"
    milimetry | milimetrów => "mm"
    centymetr | centymetry | centymetrów => "cm"
    metr | metry | metrów | metra => "m"
    kilometr | kilometry | kilometrów | kilometra => "km"
    (metry | metrów) (kwadratowe | kwadratowych) => "m²"
    (kilometry | kilometrów | km) na godzinę => "km/h"
    megabajty | megabajtów => "MB"
    giga | gigabajty | gigabajtów => "GB"
    waty | watów => "W"
    kalorie | kalorii => "kcal"

  # ======== Lengths of time

  hour_unit: godzina | godziny | godzin | godzinę | godz | godz.
  minute_unit: minuta | minuty | minut | minutę
  time_unit: sekunda | sekundy | sekund | sekundę | sek => "second"
  calendar_unit:
    dzień | dni | dnia | dniach | doby | dób | dobę => "day"
    tydzień | tygodnie | tygodni | tygodnia | tygodniach | tygodniu => "week"
    miesiąc | miesiące | miesięcy | miesiąca | miesiącach | miesiącu => "month"
    rok | roku | lata | lat | latach => "year"
  plural_unit: minut | godzin | dni | dniach | tygodnie | tygodni | tygodniach | miesiące | miesięcy | miesiącach | lata | lat
  night: noc | noce | nocy | noclegi | noclegów
  one_length:
    [<integer>] (kwadrans | kwadranse) => length(multiply(15, integer), "minute")
  # With no number, a unit is one of it: "za tydzień".
  lone_unit:
    minutę => length(1, "minute")
    godzinę !<hour> => length(1, "hour")
    tydzień => length(1, "week")
    miesiąc => length(1, "month")
    rok !<year> => length(1, "year")
  in_length: za <lone_unit>
  length_ago: <lone_unit> temu => multiply(lone_unit, -1)
  possible: {na | przez | za | o} <lone_unit>
  working_days: (dzień | dni) (roboczy | robocze | roboczych)

  # ======== Days and periods

  month:
    styczeń | stycznia | styczniu | sty => month(1)
    luty | lutego | lutym | lut => month(2)
    marzec | marca | marcu | mar => month(3)
    kwiecień | kwietnia | kwietniu | kwi => month(4)
    maj | maja | maju => month(5)
    czerwiec | czerwca | czerwcu | cze => month(6)
    lipiec | lipca | lipcu | lip => month(7)
    sierpień | sierpnia | sierpniu => month(8)
    wrzesień | września | wrześniu | wrz => month(9)
    październik | października | październiku | paź => month(10)
    listopad | listopada | listopadzie => month(11)
    grudzień | grudnia | grudniu | gru => month(12)
  nth_day: <day_digits> ~ .
  weekday:
    poniedziałek | poniedziałku => weekday(1)
    wtorek | wtorku => weekday(2)
    środa | środę | środy => weekday(3)
    czwartek | czwartku => weekday(4)
    piątek | piątku => weekday(5)
    sobota | sobotę | soboty => weekday(6)
    niedziela | niedzielę | niedzieli => weekday(7)
  short_weekday:
    pon | pn => weekday(1)
    wt => weekday(2)
    śr => weekday(3)
    czw => weekday(4)
    pt => weekday(5)
    sob => weekday(6)
    niedz | ndz => weekday(7)
  # "12.05" may be a day or a time.
  possible: <day_digits> ~ . ~ <two_digits 1..12> => merge(day_digits, month(two_digits))
  near_day:
    dziś | dzisiaj => today()
    jutro | jutra => shift(today(), length(1, "day"))
    pojutrze => shift(today(), length(2, "day"))
    wczoraj => shift(today(), length(-1, "day"))
    przedwczoraj => shift(today(), length(-2, "day"))
  lone_day: !<not_genitive> <ordinal 1..31> {<stop>} => day(ordinal)
  not_genitive: *ej | *ym | *ta | *ty | *te | pierwszy | pierwsza | drugi | druga | trzeci | trzecia
  year_mark: r | r. | roku
  day_noun: dzień | dnia | dniu
  week_noun: tydzień | tygodnia | tygodniu | tygodnie
  weekend_noun: weekend | weekendu
  month_noun: miesiąc | miesiąca | miesiącu
  quarter_noun: kwartał | kwartału | kwartale
  half_year_noun: półrocze | półroczu
  year_noun: rok | roku
  step:
    ten | ta | tę | tym | tego | tej | bieżący | bieżącym | bieżącego => 0
    przyszły | przyszła | przyszłym | przyszłego | przyszłej | następny | następna | następnym | następnego => 1
    zeszły | zeszła | zeszłym | zeszłego | zeszłej | ubiegły | ubiegła | ubiegłym | ubiegłego | poprzedni | poprzednim | poprzedniego => -1
  coming: najbliższy | najbliższa | najbliższej | najbliższego
  last: ostatni | ostatnia | ostatniego | ostatnim | ostatnie
  named_day: (ostatni | ostatnia) <weekday> {<stop>} => step(weekday, -1)
  value: (ostatni | ostatnim | ostatniego) !<day_noun> <calendar_unit> {<stop>} => lasting(shift(today(), length(-1, "day")), length(-1, calendar_unit))
  ahead: następne | następnych | najbliższe | najbliższych | kolejne | kolejnych
  behind: ostatnie | ostatnich | minione | minionych
  other: tamtego | tamten | samego | kolejnego
  value: (następnego | poprzedniego) dnia => unclear("date")
  ago_after: temu
  later: później | wcześniej
  end_of: koniec | końca
  rest_of: reszta | resztę
  part_of: początek | początku | połowa | połowie | pod koniec
  season: wiosna | wiosny | lato | latem | jesień | jesienią | zima | zimy
  period_cue: w | we | za | na | z | od | do | cały
  now: teraz | natychmiast
  holiday:
    nowy rok => merge(day(1), month(1))
    walentynki => merge(day(14), month(2))
    wszystkich świętych => merge(day(1), month(11))
    wigilia | wigilię | wigilii => merge(day(24), month(12))
    boże narodzenie | bożego narodzenia | bożym narodzeniem | bożym narodzeniu => merge(day(25), month(12))
    sylwester | sylwestra => merge(day(31), month(12))
    wielkanoc | wielkanocy | wielkanocą => easter()
    wielki piątek => shift(easter(), length(-2, "day"))
    poniedziałek wielkanocny | lany poniedziałek => shift(easter(), length(1, "day"))
    tłusty czwartek => shift(easter(), length(-52, "day"))
    boże ciało => shift(easter(), length(60, "day"))

  # ======== Times of day

  # Hours are ordinals: "o piątej".
  said_hour: !<not_feminine> <spelt_ordinal 1..24> => clock(spelt_ordinal)
  not_feminine: *ego | *ym | *im | *ty | *my | pierwszy | drugi | trzeci
  hour: <said_hour>
  bare_time: <said_hour> <minutes_after> => minutes_past(said_hour, minutes_after)
  hour_word: godzina | godzinie | godziny | godzinę | godz | godz. | g.
  said_minutes:
    <integer 1..29> [<minute_unit>]
    kwadrans => 15
  clock_time:
    <hour_word> (<time_in_digits> | <bare_time> !<counted>)
    (wpół | w pół) do <hour> => minutes_past(hour, -30)
    <said_minutes> po <said_hour> => minutes_past(said_hour, said_minutes)
    za <said_minutes> <said_hour> => minutes_past(said_hour, multiply(said_minutes, -1))
  noon: południe
  midnight: północ | północy
  part:
    rano | ranek => part_of_day(0, 12)
    popołudnie => part_of_day(12, 20)
    wieczór => part_of_day(15, 25)
    noc => part_of_day(18, 30)
  in_part:
    rano | z rana | nad ranem | przed południem => part_of_day(0, 12)
    po południu | popołudniu => part_of_day(12, 20)
    wieczorem => part_of_day(15, 25)
    w nocy => part_of_day(18, 30)
  time_cue: na | w
  possible: {na} <said_hour> | {(budzik | alarm) na | <no_later_than> | <after> | <before>} <cued_time>
  moment: <some_day> [,] na <cued_time>
  zone: czasu (polskiego | warszawskiego) => zone("Europe/Warsaw")
  value: (<time> | <moment>) !<zone> czasu <word> => unclear("datetime")
  hint:
    obudź | obudzić | budzik | pobudka | śniadanie | wstać => part_of_day(4, 12)
    kolacja | kolację => part_of_day(16, 24)

  # ======== Repeats

  every: co | każdy | każda | każdego | każdej | każde
  once: raz
  times: razy | x
  except: oprócz | poza | z wyjątkiem
  weekdays:
    poniedziałki | poniedziałków => weekday(1)
    wtorki | wtorków => weekday(2)
    w środy | śród => weekday(3)
    czwartki | czwartków => weekday(4)
    piątki | piątków => weekday(5)
    w soboty | sobót => weekday(6)
    niedziel => weekday(7)
    dni (robocze | powszednie) => period("workweek")
    weekendy | weekendów => period("weekend")
  repeated_days: co (drugi | druga) <weekday> => every(weekday, 2)
  repeated_days: <monthly_days> [<day_noun>] <every> <month_noun> => merge(every("month"), monthly_days)
  adverb:
    codziennie => every("day")
    cotygodniowo => every("week")
    comiesięcznie => every("month")
    corocznie => every("year")
  value: <integer 2..> <times> (dziennie | tygodniowo | miesięcznie) => unclear("recurrence")
  frequency: raz dziennie => every("day")

  # ======== Dictation, roles, corrections and refusals

  spoken_mark:
    kropka => "."
    myślnik => "-"
  spoken_at: małpa
  spoken_plus: plus
  separator: że | bo | ale | nie | jeśli | zamiast
  role_change: o [<roughly> | kolejne]
  role_change_after: cieplej | chłodniej | zimniej | wyżej | niżej | głośniej | ciszej | jaśniej | ciemniej
  role_delay: za [<roughly>]
  correction: [to] znaczy | a raczej | nie [,] (czekaj | przepraszam | jednak) | (miałem | miałam) na myśli
  possible_correction: przepraszam | sorry | jednak | właściwie | czekaj | nie ,
  refusal: bez | tylko nie | byle nie | ani | nie chcę
  possible_refusal: nie (mogę | dam rady)
  refusal_after: [mi | nam] nie pasuje | odpada | nie mogę
