# What every language writes alike. A pack's own patterns are read after these, and may add to its categories.
# docs/value-grammar.md describes the format.

patterns: |
  # ---- Numbers

  fraction_sign:
    ½ => 0.5
    ¼ => 0.25
    ¾ => 0.75
    ⅓ => divide(1, 3)
    ⅔ => divide(2, 3)
    ⅛ => 0.125
    <unpadded> ~ / ~ <unpadded 2..10> => divide(unpadded, unpadded.2)
    <unpadded> ~ / ~ <unpadded 32..> => divide(unpadded, unpadded.2)

  # ---- Money

  # `$` is the dollar of the locale.
  currency_sign:
    $ => "$"
    € => "EUR"
    £ => "GBP"
    ¥ => "JPY"
    ₹ | rs [~ .] => "INR"
    ₩ => "KRW"
    ₽ => "RUB"
    ₺ => "TRY"
    ₴ => "UAH"
    ₪ => "ILS"
    ₦ => "NGN"
    ₱ => "PHP"
    ₫ => "VND"
    ฿ => "THB"
    ₭ => "LAK"
    ₡ => "CRC"
    ₲ => "PYG"
    ₵ => "GHS"
    ₸ => "KZT"
    ₾ => "GEL"
    ₼ => "AZN"
    ₮ => "MNT"
    ₿ => "BTC"
    zł => "PLN"
    kč => "CZK"
    (us | u.s.) $ => "USD"
    a ~ $ | au $ => "AUD"
    c $ | ca $ | can ~ $ => "CAD"
    nz $ => "NZD"
    hk $ => "HKD"
    s ~ $ | sg $ => "SGD"
    nt $ => "TWD"
    mx $ | mex $ => "MXN"
    r ~ $ => "BRL"

  # Codes that are also common words or names, such as ALL, TRY and RON, are left to each language.
  currency_code:
    usd | eur | gbp | jpy | cny | inr | chf | cad | aud | nzd | hkd | sgd | twd | krw | thb | vnd | idr | myr => code()
    php | pkr | bdt | lkr | sek | nok | dkk | isk | pln | czk | huf | bgn | uah | rub | ils | aed | sar | qar => code()
    kwd | egp | zar | ngn | kes | ghs | mxn | brl | ars | clp | cop | btc | eth => code()

  # ---- Units

  unit_symbol:
    % => "%"
    mg => "mg"
    mcg | µg => "µg"
    g => "g"
    kg => "kg"
    oz => "oz"
    lb => "lb"
    ml => "mL"
    cl => "cL"
    dl => "dL"
    l => "L"
    mm => "mm"
    cm => "cm"
    m => "m"
    km => "km"
    m ~ (² | 2) => "m²"
    m ~ (³ | 3) => "m³"
    km ~ (² | 2) => "km²"
    km/h => "km/h"
    m/s => "m/s"
    kb => "kB"
    mb => "MB"
    gb => "GB"
    tb => "TB"
    kib => "KiB"
    mib => "MiB"
    gib => "GiB"
    tib => "TiB"
    kbps => "kbit/s"
    mbps => "Mbit/s"
    gbps => "Gbit/s"
    w => "W"
    kw => "kW"
    kwh => "kWh"
    v => "V"
    mah => "mAh"
    hz => "Hz"
    khz => "kHz"
    mhz => "MHz"
    ghz => "GHz"
    db => "dB"
    kcal => "kcal"
    kj => "kJ"
    psi => "psi"
    rpm => "rpm"
    px => "px"

  # ---- Dates and times in digits

  full_year: <four_digits 1000..2199> => year(four_digits)
  short_year: <two_digits> => year(two_digits)
  month_digits: <digits 1..12> => month(digits)
  day_digits: !<four_digits> !<three_digits> <digits 0..39> => day(digits)

  year_first_date:
    <full_year> ~ - ~ <month_digits> ~ - ~ <day_digits> => merge(day_digits, month_digits, full_year)
    <full_year> ~ / ~ <month_digits> ~ / ~ <day_digits> => merge(day_digits, month_digits, full_year)
    <full_year> ~ . ~ <month_digits> ~ . ~ <day_digits> => merge(day_digits, month_digits, full_year)

  date_in_digits:
    <year_first_date>
    <digits> ~ / ~ <digits> ~ / ~ (<full_year> | <short_year>) => merge(day_and_month(digits, digits.2), full_year, short_year)
    <digits> ~ - ~ <digits> ~ - ~ (<full_year> | <short_year>) => merge(day_and_month(digits, digits.2), full_year, short_year)
    <digits> ~ . ~ <digits> ~ . ~ <full_year> => merge(day_and_month(digits, digits.2), full_year)
    <two_digits> ~ . ~ <two_digits> ~ . ~ <short_year> => merge(day_and_month(two_digits, two_digits.2), short_year)

  month_in_digits:
    <full_year> ~ (- | /) ~ <two_digits 1..12> => merge(month(two_digits), full_year)
    <month_digits> ~ (- | /) ~ <full_year>

  time_in_digits:
    <unpadded> ~ : ~ <two_digits> [~ : ~ <two_digits>] => clock(unpadded, two_digits, two_digits.2)
    <padded> ~ : ~ <two_digits> [~ : ~ <two_digits>] => clock24(padded, two_digits, two_digits.2)

  # In hours.
  offset_size:
    <digits 0..14> [~ : ~ 00] => digits
    <digits 0..14> ~ : ~ <two_digits 1..59> => add(digits, divide(two_digits, 60))
    <four_digits> => hours_and_minutes(four_digits)
  offset:
    + <offset_size> => zone(offset_size)
    - <offset_size> => zone(multiply(offset_size, -1))

  iso_time: <two_digits> ~ : ~ <two_digits> [~ : ~ <two_digits> [~ . ~ <digits>]] => clock24(two_digits, two_digits.2, two_digits.3)
  iso_zone:
    z => zone(0)
    <offset>
  iso_moment:
    <year_first_date> ~ t ~ <iso_time> [~ <iso_zone>]
    <year_first_date> <iso_time> ~ z => merge(year_first_date, iso_time, zone(0))

  # ---- Zones
  # A standard time has its region too, since people say "EST" all year round.

  zone:
    utc | gmt | zulu => zone(0)
    (utc | gmt) <offset>
    edt => zone(-4)
    ct => zone("America/Chicago")
    cst => zone("America/Chicago", -6)
    cdt => zone(-5)
    mt => zone("America/Denver")
    mst => zone("America/Denver", -7)
    mdt => zone(-6)
    pt => zone("America/Los_Angeles")
    pst => zone("America/Los_Angeles", -8)
    pdt => zone(-7)
    akst => zone("America/Anchorage", -9)
    akdt => zone(-8)
    hst => zone(-10)
    brt => zone(-3)
    bst => zone(1)
    cet | mez => zone("Europe/Berlin", 1)
    cest | mesz => zone(2)
    eet => zone("Europe/Athens", 2)
    eest | msk => zone(3)
    sast => zone(2)
    sgt | hkt | awst => zone(8)
    jst | kst => zone(9)
    aest => zone("Australia/Sydney", 10)
    aedt => zone(11)
    nzst => zone("Pacific/Auckland", 12)
    nzdt => zone(13)

  # These stand for several zones, or are rare.
  after_time:
    ast | adt | gst | nst | ndt | acst | acdt | aet | wat | pkt | ict | wib | pht | myt | npt | irst | idt | clt | trt
    (africa | america | asia | atlantic | australia | europe | pacific | us) ~ /
    + <digits>

  # ---- Words that change a value, in languages that may not be on
  # "2 mil" must not be read as 2, nor "morgen um 15:00" as today. A language that is on takes these words itself.

  before_amount: halb | virgule | komma | coma | przecinek | (euros | dólares | €) con
  after_amount:
    thousand | hundred | billion | and a half | mil | millón | millones | mille | million | millions | milliard | milliards
    tausend | hundert | millionen | milliarde | milliarden | mio | mrd | mln | mld | tys | tysiąc | tysiące | tysięcy
    milion | miliony | milionów | milhões | mila | milioni | y (medio | media | cuarto) | et (demi | demie | quart) | i pół
    komma | coma | virgule | przecinek | einhalb | uhr | con <two_digits> | <two_digits> (centimes | céntimos | centavos | groszy) | de la (mañana | tarde | noche) | <foreign_month> => 0
  foreign_month:
    de (enero | febrero | marzo | abril | mayo | junio | julio | agosto | septiembre | octubre | noviembre | diciembre)
    [~ .] (januar | februar | märz | mai | juni | juli | oktober | dezember)
    janvier | février | avril | juin | juillet | août | septembre | octobre | novembre | décembre
    stycznia | lutego | marca | kwietnia | maja | czerwca | lipca | sierpnia | września | października | listopada | grudnia
  time_word:
    today | tonight | tomorrow | yesterday | monday | tuesday | wednesday | thursday | friday | saturday | sunday
    (next | last) (week | month | year) | <digits> (pm | p.m. | <foreign_month>) => 0
    hoy | mañana | ayer | anoche | lunes | martes | miércoles | jueves | viernes | sábado | el domingo
    (de | por) la (tarde | noche) | esta (tarde | noche) | (semana | mes | año) (que viene | pasado | pasada)
    heute | morgen | übermorgen | gestern | vorgestern | montag | dienstag | mittwoch | donnerstag | freitag | samstag | sonntag
    morgens | nachmittags | abends | nachts | (nächste | nächsten | letzte | letzten) (woche | monat | jahr | jahres)
    aujourd'hui | demain | lundi | mercredi | jeudi | vendredi | samedi | dimanche | (du | ce) (matin | soir) | mardi
    dziś | dzisiaj | jutro | pojutrze | wczoraj | poniedziałek | wtorek | środę | czwartek | piątek | sobotę | niedzielę | wieczorem
