# Typed values in English, model-written. docs/value-grammar.md describes the format, and values.corpus holds the examples.

numerals: en

patterns: |
  # Plurals such as "ones" and "thirds" are no numbers, and "o" starts "o'clock".
  not_spelt: o | *s

  # ======== Small words

  determiner: the | a | an | my | our | your | his | her | their | its | this | that | these | those
  function_word:
    <determiner> | i | we | you | he | she | it | they | me | us | him | them | there | here | everyone | everything
    and | or | but | so | if | then | than | as | because | when | while | unless | since | though | which | who | what
    at | on | in | to | for | from | by | with | without | into | onto | until | till | til | before | after | about
    around | over | via | through | towards | toward | between | per | each | out | back | off | up | down | away
    is | was | are | were | be | will | would | should | could | can | might | must | do | does | did | has | have | had
    isn | wasn | won | doesn | didn | don | not | no | yes | yeah | ok | okay | please | pls | plz | thanks | thank | thx
    works | suits | sounds | seems | looks | fits | maybe | perhaps | instead | too | also | again | only | just | plus
    now | sharp | exactly | max | tops | total | actually | sorry | wait | rather | asap | already | anyway | right | ish
    once | twice | onwards | afterwards | upwards | always | sometimes | across | regardless | besides | happens | means
    today | tonight | tomorrow | yesterday | next | last | every | daily | weekly | monthly | <weekday> | how | where
  content_word: !<function_word> <word>

  # After these, a number does not count a noun.
  stop: <end> | <function_word> | . | , | ; | ! | ? | : | - | — | … | ")" | "(" | "]" | ' | & | <quote_mark>
  quote_mark: ” | “ | »
  # After these, it does.
  counted:
    !<function_word> *s
    <unit_word> | people | person | men | women | children | pax | x | of | more | star | piece | pack | item | bedroom
  unit_word:
    <unit> | <time_unit> | <currency> | <hundredth> | <scale> | <degrees> | <meridiem> | <oclock> | hundred | night | nights

  to: to | "->" | →
  until: until | till | til | 'til | untill | through | thru | up to | up until | through to | - | "~" | —
  or: or | and | & | , | , or | , and
  roughly: about | around | approximately | approx | roughly | exactly | like | maybe | say | almost | nearly

  # ======== Numbers

  integer: <digits> | <spelt>
  digit:
    <spelt 0..9>
    oh | o => 0
  decimals:
    <digit> => divide(digit, 10)
    <digit> <decimals> => divide(add(digit, decimals), 10)
    <spelt 10..99> => divide(spelt, 100)

  denominator:
    half | halves => 2
    third | thirds => 3
    quarter | quarters | fourth | fourths => 4
    fifth | fifths => 5
    sixth | sixths => 6
    seventh | sevenths => 7
    eighth | eighths => 8
    ninth | ninths => 9
    tenth | tenths => 10
    twelfth | twelfths => 12
    sixteenth | sixteenths => 16
    twentieth | twentieths => 20
    hundredth | hundredths => 100
    thousandth | thousandths => 1000
  singular: <spelt_ordinal> | half | quarter
  fraction:
    <fraction_sign>
    one [-] <denominator> => divide(1, denominator)
    <integer 2..19> [-] !<singular> <denominator> => divide(integer, denominator)
    three [-] quarter => 0.75
  # "A third" and "half" are fractions only in company.
  share:
    <fraction>
    a <denominator> => divide(1, denominator)
    half => 0.5
    quarter => 0.25
  share_of_one:
    <share> [-] [of] (a | an) [-]
    <fraction> [-]
    [a] half [-] => 0.5
    [a] quarter [-] => 0.25

  plain:
    <figure> | <spelt>
    a <spelt 100..>
    <spelt> point <decimals> => add(spelt, decimals)
    point <digit> [<decimals>] => divide(add(digit, decimals), 10)
    <digits> point <unpadded 0..9> => add(digits, divide(unpadded, 10))
    <digits> point <two_digits> => add(digits, divide(two_digits, 100))
    <integer 0..999> [-] and [-] <share 0..0.99> => add(integer, share)
    <digits> [-] <fraction_sign 0..0.99> => add(digits, fraction_sign)
    a couple [of] | couple of => 2
    couple {<unit_word>} => 2
  hundreds:
    <plain>
    <figure 0..99> hundred => multiply(figure, 100)
    <digits 1..99> hundred [and] <integer 1..99> => add(multiply(digits, 100), integer)
    [a] couple [of] hundred => 200
  scale:
    thousand | k | grand => 1000
    lakh | lakhs | lac => 100000
    million | mn => 1000000
    crore | crores => 10000000
    billion | bn | bln => 1000000000
    trillion | tn => 1000000000000
  scaled:
    <hundreds> [-] <scale> => multiply(hundreds, scale)
    <share_of_one> <scale> => multiply(share_of_one, scale)
    a <scale>
    (<plain 0..99> | <share_of_one>) (dozen | dozens | doz) => multiply(first(plain, share_of_one), 12)
    [a] dozen => 12
    a dozen and a half => 18
    <spelt 1000000..999000000> and <share 0..0.99> {<stop> | <counted>} => add(spelt, multiply(share, 1000000))
    (a | <digits>) <scale 1000000..> and <share 0..0.99> {<stop> | <counted>} => multiply(add(first(digits, 1), share), scale)
  unsigned:
    <hundreds> | <scaled> | <fraction>
    <scaled 1000..> [and] <unsigned> => append(scaled, unsigned)
    <spelt 1000..> [and] <scaled> => append(spelt, scaled)
  minus: - ~ | minus | negative
  number:
    <unsigned>
    <minus> <unsigned> => multiply(unsigned, -1)
    + ~ <unsigned>
  some: a few | few | several | some | a number of | a handful of | umpteen | a couple more

  ordinal:
    <spelt_ordinal>
    <digits> ~ (st | nd | rd | th) => ordinal(digits)

  value:
    <number> | <ordinal>
    <integer> over <integer> {<end> | . | ?} => divide(integer, integer.2)
    <integer> out of <unsigned> | <spelt> - <unsigned> => unclear("number")
    # A sign, or the dash of a list.
    {<start>} - !<glued_amount> <unsigned> => unclear("number")
    <some> (hundred | <scale>) [<currency>] => unclear("money")
    <ordinal> [-] [to | from] [-] [the] last => unclear("ordinal")
    # It may add half of one, or of a thousand.
    <spelt 1000..999999> and <share> => unclear("number")
  possible:
    <figure> (m | b) => unclear("number")
    {on | by | until | since | from | for} <digits> ~ / ~ <digits> => unclear("number")
  guess:
    <figure> ~ (x | ish) => figure
    {<start>} a <denominator> {<end> | .} => divide(1, denominator)

  before_amount:
    !<singular> <denominator> => 0
    (twice | double | triple | half) [<determiner>] | point | dot | root of | (shy | short) of | (% | percent) of [<determiner>]
    (<denominator> | tens | hundreds | thousands | millions | dozens) of [<determiner>] => 0
  after_amount:
    hundred | hundreds | thousands | billions | dozen | dozens | <scale> | point <integer> => 0
    and (a half | a quarter | a bit | change | something) | [-] something | squared | cubed | to the power | ~ ' ~ <digits>
    (more | less | fewer) than | (minus | less) <determiner>
    [~ -] !<singular> <denominator> | ~ (² | ³) | ~ / <content_word> => 0

  # "The blue one" and "wait a second" count nothing.
  no_value:
    {(the | this | that | which | a | an | my | your | any | each | every | another) [[<content_word>] !<spelt> <content_word>]} one {<stop>}
    (the | this | that | which | any | each | every | another | no | some) one {<content_word> | of}
    one {of | another | day <stop>}
    {the <ordinal> | the last | the next | the other} one
    {<number>} minus
    (a | per | split) second {<stop>}
    at first | first {of all} | 24/7 | 50/50 | one (on | to) one | one-on-one | one-to-one | one [-] (way | off) | second [-] hand

  # ======== Numbers that name something

  named_by_number:
    room | flight | invoice | account | acct | card | table | seat | row | gate | platform | terminal | floor | aisle | zone
    channel | version | page | chapter | episode | season | route | bus | line | apartment | apt | flat | suite | unit
    id | reference | ref | code | pin | zip | postcode | extension | ext | ticket | case | issue | booking | reservation
    policy | claim | transaction | customer | model | track | port | error | size | highway | exit | locker | bay | box
    gas mark | iphone | windows | ios | android
  number_sign: number | no. | no | nr | nr. | num | "#" | id
  street: street | st | road | rd | avenue | ave | lane | boulevard | blvd | terrace | crescent
  street_name: !<unit_word> <content_word> | <ordinal> => 0

  counting: <unit_word> !<glued_amount> | <unit_letter> | people | adults | guests | times | of

  label:
    <named_by_number> [<number_sign>] <digits> !<counting> !<month> => digits
    <named_by_number> [<number_sign>] <digits> {<month_day>} => digits
    (room | table | gate | platform | floor | zone | channel | chapter | line | route | version) <spelt> !<counted> => spelt
    (order | item | payment | parcel | package | train) <number_sign> [is] <digits> => digits
    (the | my | our | on | for | of | about) order <digits> !<counted> => digits
    order <digits 1000..> {<stop>} => digits
    "#" ~ <digits>
    (page | chapter | episode) <digits> of <digits> => digits
    (ending | ends) [in | with] <four_digits>
    <digits> <street_name> [<street_name>] <street> => digits
    <digits> <capitalised> [<capitalised>] (drive | way | place | court | square | close | gardens) !<content_word> => digits

  # ======== Money

  currency:
    <currency_sign> | <currency_code>
    dollar | dollars | buck | bucks => "$"
    (us | u.s. | american | united states) (dollar | dollars) => "USD"
    canadian (dollar | dollars) | dollars canadian => "CAD"
    (australian | aussie) (dollar | dollars) => "AUD"
    (new zealand | nz) (dollar | dollars) => "NZD"
    (hong kong | hk) (dollar | dollars) => "HKD"
    singapore (dollar | dollars) => "SGD"
    [new] taiwan (dollar | dollars) => "TWD"
    euro | euros => "EUR"
    [british | uk] (pound | pounds) [sterling] | quid | sterling => "GBP"
    [japanese] yen => "JPY"
    [chinese] (yuan | renminbi | rmb) => "CNY"
    [indian] (rupee | rupees) => "INR"
    pakistani (rupee | rupees) => "PKR"
    [swiss] (franc | francs) => "CHF"
    [polish] (zloty | zlotys | zl) => "PLN"
    [swedish] (krona | kronor) | swedish (kroner | crowns) => "SEK"
    norwegian (krone | kroner | crowns) => "NOK"
    danish (krone | kroner | crowns) => "DKK"
    [czech] (koruna | korunas) | czech crowns => "CZK"
    [hungarian] (forint | forints) => "HUF"
    mexican (peso | pesos) => "MXN"
    philippine (peso | pesos) => "PHP"
    [brazilian] reais | brazilian real => "BRL"
    [south] korean won => "KRW"
    [south african] rand => "ZAR"
    [russian] (ruble | rubles | rouble | roubles) => "RUB"
    [turkish] (lira | liras) => "TRY"
    [thai] baht => "THB"
    [israeli] (shekel | shekels) => "ILS"
    [nigerian] naira => "NGN"
    [malaysian] ringgit => "MYR"
    [indonesian] rupiah => "IDR"
    [ukrainian] (hryvnia | hryvnias) => "UAH"
    (uae | emirati) (dirham | dirhams) => "AED"
    saudi (riyal | riyals) => "SAR"
    egyptian (pound | pounds) => "EGP"
    bitcoin | bitcoins => "BTC"
  hundredth:
    cent | cents | ¢ => "$"
    euro (cent | cents) => "EUR"
    pence | penny | p => "GBP"
  # Many countries have one of these.
  shared_currency: peso | pesos | krone | kroner | kr | crowns | dinar | dinars | dirham | dirhams | riyal | riyals | shillings

  short_scale:
    m | mm => 1000000
    b => 1000000000
  amount:
    <unsigned>
    <figure> <short_scale> => multiply(figure, short_scale)
  glued_amount: ~ <figure>
  sum:
    <currency_sign> <amount> => money(amount, currency_sign)
    <currency_code> [$ | £ | € | ¥] <amount> => money(amount, currency_code)
    <amount> [-] <currency> !<glued_amount> => money(amount, currency)
    <amount> <currency_code> <scale 1000..> => money(multiply(amount, scale), currency_code)
    ($ | £ | € | ¥) <amount> (<currency_code> | in <currency_code>) => money(amount, merge(currency_code, currency_code.2))
    $ <amount> <currency> => money(amount, currency)
    <currency_sign> <amount> (euro | euros | pound | pounds | quid) => money(amount, currency_sign)
    a !<currency_sign> !<currency_code> <currency> => money(1, currency)
    <share> [of] a !<currency_sign> <currency> => money(share, currency)
    <unsigned 1000..> won {<stop>} => money(unsigned, "KRW")
    <unsigned> canadian {<stop>} => money(unsigned, "CAD")
    <unsigned> [-] <hundredth> => money(divide(unsigned, 100), hundredth)
  money:
    <sum>
    a fiver => in_region("GB", money(5, "GBP"))
    a tenner => in_region("GB", money(10, "GBP"))
    <sum> [and | ,] <integer 1..99> <hundredth> => add(sum, divide(integer, 100))
    <sum> and <share 0..0.99> {<stop>} => add(sum, share)
    <minus> <money> => multiply(money, -1)
    <currency_sign> ~ - ~ <amount> => money(multiply(amount, -1), currency_sign)
    # "Ten dollars fifty" names no unit, so it must end there.
    (<integer> | a) !<currency_sign> !<currency_code> <currency> <integer 10..99> {<stop>} => add(money(first(integer, 1), currency), divide(integer.2, 100))

  # A long or padded run of digits is an account or a telephone.
  identifier: <padded> | <digits 1000000..>

  value:
    <money> [~ / ~ <content_word>]
    <unsigned> [<content_word>] <shared_currency> => unclear("money")
    # Someone who writes "€1.500" may well mean 1500.
    <currency> <three_decimals> !<scale> | <three_decimals> <currency> => unclear("money")
    <some> (<currency> | <hundredth>) | <integer> <currency> and <integer 1..99> {<end> | .} => unclear("money")
    # The currency may belong to either number.
    <figure> (<currency_code> | <currency_sign>) !<glued_amount> <figure> !<counted> => unclear("money")
  possible:
    <unsigned> (pound | pounds) {of} => unclear("money")
    {at | in | since | until} <integer> => unclear("money")
  guess: !<identifier> !<fraction_sign> <number> {<stop>} => money(number)

  # ======== Temperatures

  degrees: ° | º | degrees | degree | deg | degs
  scale_name:
    c | celsius | centigrade | celcius | ℃ => "C"
    f | fahrenheit | farenheit | ℉ => "F"
  unsigned_temperature:
    <number> [-] <degrees> [[in] <scale_name>] => temperature(number, scale_name)
    <number> <scale_name> => temperature(number, scale_name)
    (a | one) degree [<scale_name>] => temperature(1, scale_name)
    <share> [of] a degree [<scale_name>] => temperature(share, scale_name)
  temperature:
    <unsigned_temperature> [above zero]
    <unsigned_temperature> and a half => add(unsigned_temperature, 0.5)
    <unsigned_temperature> below [zero] {<stop>} => multiply(unsigned_temperature, -1)
    <unsigned> below zero => temperature(multiply(unsigned, -1))

  value:
    <temperature>
    <some> <degrees> | <number> [<degrees>] kelvin | <unsigned_temperature> (below | above) freezing => unclear("temperature")
  possible: <unsigned> {below} => unclear("temperature")
  guess: <number -100..600> {<stop>} => temperature(number)

  # ======== Quantities

  metres: meter | meters | metre | metres
  pounds: pound | pounds | lb | lbs
  ounces: ounce | ounces | oz
  feet: foot | feet | ft
  inches: inch | inches
  unit:
    <unit_symbol>
    percent | per cent | pct => "%"
    microgram | micrograms => "µg"
    milligram | milligrams => "mg"
    gram | grams | gramme | grammes | gr | gm | gms => "g"
    kilo | kilos | kilogram | kilograms | kilogramme | kilogrammes | kgs => "kg"
    tonne | tonnes | metric (ton | tons) => "t"
    <ounces> => "oz"
    <pounds> => "lb"
    stone => "st"
    milliliter | milliliters | millilitre | millilitres | mls => "mL"
    centiliter | centiliters | centilitre | centilitres => "cL"
    liter | liters | litre | litres | ltr | ltrs => "L"
    gallon | gallons | gal => "gal"
    quart | quarts | qt => "qt"
    pint | pints => "pt"
    cup | cups => "cup"
    tablespoon | tablespoons | tbsp => "tbsp"
    teaspoon | teaspoons | tsp => "tsp"
    (fluid | fl | fl.) <ounces> => "fl oz"
    millimeter | millimeters | millimetre | millimetres => "mm"
    centimeter | centimeters | centimetre | centimetres | cms => "cm"
    <metres> => "m"
    kilometer | kilometers | kilometre | kilometres | kms => "km"
    <inches> => "in"
    <feet> => "ft"
    yard | yards | yd | yds => "yd"
    mile | miles | mi => "mi"
    (square | sq | sq.) (<metres> | m) | sqm => "m²"
    (square | sq | sq.) <feet> | sqft => "ft²"
    cubic <metres> => "m³"
    acre | acres => "ac"
    hectare | hectares => "ha"
    mph | miles (per | an) hour => "mph"
    kph | kmh | (km | kilometers | kilometres) (per | an) hour => "km/h"
    <metres> (per | a) second => "m/s"
    byte | bytes => "B"
    kilobyte | kilobytes => "kB"
    megabyte | megabytes | megs => "MB"
    gigabyte | gigabytes | gig | gigs => "GB"
    terabyte | terabytes => "TB"
    watt | watts => "W"
    kilowatt | kilowatts => "kW"
    kilowatt [-] (hour | hours) => "kWh"
    volt | volts => "V"
    amp | amps | ampere | amperes => "A"
    hertz => "Hz"
    decibel | decibels => "dB"
    calorie | calories | kilocalories => "kcal"
    pixel | pixels => "px"
  # "A gig" and "a stone" are things.
  thing: gig | stone | yard | cup | foot | amp | gal | watt

  measure:
    <number> [-] [more | extra] <unit> => quantity(number, unit)
    <figure> ~ in => quantity(figure, "in")
    (a | an) !<thing> !<unit_symbol> <unit> => quantity(1, unit)
    a cup {of | and} => quantity(1, "cup")
    <share_of_one> <unit> => quantity(share_of_one, unit)
  quantity:
    <measure>
    <measure> and <share 0..0.99> {<stop> | of} => add(measure, share)
    <integer> <feet> [and] <integer 0..11> (<inches> | in) => quantity(add(multiply(integer, 12), integer.2), "in")
    <integer> stone [and] <integer 0..13> <pounds> => quantity(add(multiply(integer, 14), integer.2), "lb")
    <integer> (kg | kilo | kilos) [and] <integer 1..999> (g | grams) => quantity(add(integer, divide(integer.2, 1000)), "kg")
    <integer> <pounds> [and] <integer 0..15> <ounces> => quantity(add(multiply(integer, 16), integer.2), "oz")

  value:
    <quantity>
    <some> <unit> | <measure> (per | /) <unit> => unclear("quantity")
    # Two bottles of 500 ml, or 2500 ml.
    <unpadded 1..99> <three_digits 100..999> <unit> => unclear("quantity")
  # "5 foot 10".
  possible: <measure> <integer> {<stop>} => unclear("quantity")

  # ======== Lengths of time

  time_unit:
    second | seconds | sec | secs => "second"
    minute | minutes | min | mins => "minute"
    hour | hours | hr | hrs => "hour"
    <calendar_unit>
  calendar_unit:
    day | days => "day"
    week | weeks | wk | wks => "week"
    month | months | mo | mos | mth | mths => "month"
    year | years | yr | yrs => "year"
    decade | decades => "decade"
    century | centuries => "century"
  unit_letter:
    s => "second"
    m => "minute"
    h => "hour"
    d => "day"
    w => "week"
    y => "year"
  # "A second room" and "the 1990s" are no lengths.
  the_second: second | sec

  one_length:
    <unsigned> [-] [more | extra | full | whole | additional | calendar] <time_unit> => length(unsigned, time_unit)
    <figure 0..1899> <unit_letter> => length(figure, unit_letter)
    <figure> (ms | milliseconds) => length(divide(figure, 1000), "second")
    (a | an | another) [extra | full | whole] !<the_second> <time_unit> => length(1, time_unit)
    <share_of_one> <time_unit> => length(share_of_one, time_unit)
    (a | <integer>) (fortnight | fortnights) => length(multiply(2, integer), "week")
  length:
    <one_length>
    <one_length> [, | and | , and] <length>
    <one_length> and <share 0..0.99> !<time_unit> => add(one_length, share)
    hour and a half => length(1.5, "hour")
    <integer> (hour | hours | hr | hrs) [and] <integer 5..59> {<stop>} => merge(length(integer, "hour"), length(integer.2, "minute"))
    (an hour) [and] <integer 5..59> {<stop>} => merge(length(1, "hour"), length(integer, "minute"))
    <digits> ~ h ~ <two_digits 0..59> !<unit_letter> !<time_unit> => merge(length(digits, "hour"), length(two_digits, "minute"))
    <integer> (minute | minutes | min | mins) <integer 10..59> {<stop>} => merge(length(integer, "minute"), length(integer.2, "second"))
  nights: <integer> [-] [more | extra] (night | nights) => length(integer, "day")
  vague_length:
    <some> [more] <time_unit> => unclear("duration")
    (<unsigned> | <some> | a) (business | working | work | school) (day | days | hour | hours | week | weeks) => unclear("duration")

  value:
    <length> | <nights> | <vague_length>
    <length> (more | less | longer | shorter) than <length> => unclear("duration")
    {for} a night => length(1, "day")
  # An age, and a rate.
  possible:
    <length> {[-] old} => unclear("duration")
    {<number> [<unit>] | <money> | times} (a | an) <time_unit> => unclear("duration")

  # ======== Amounts with two ends

  measured: <sum> | <unsigned_temperature> | <measure> | <one_length> | <nights>

  value:
    from <measured> <to> <measured> => from_to(measured, measured.2)
    from <number> <to> <number> => from_to(number, number.2)
    from <number> <to> <measured> => from_to(like(number, measured), measured)
    from <measured> <to> <number> {<stop>} => from_to(measured, like(number, measured))
    <measured> - <measured> => range(measured, measured.2)
    <unsigned> (<to> | - | or) <measured> => range(like(unsigned, measured), measured)
    <measured> ~ - ~ <unsigned> => range(measured, like(unsigned, measured))
    <unsigned> ~ - ~ <unsigned> => range(unsigned, unsigned.2)
    between <measured> and <measured> => range(measured, measured.2)
    between <number> and <measured> => range(like(number, measured), measured)
    between <measured> and <number> {<stop>} => range(measured, like(number, measured))
    between <number> and <number> => range(number, number.2)
    (a | an) <time_unit> or two => unclear("duration")
    # "5 to 10 thousand" and "$5-10k" leave the size of their first end open.
    [from | between] [<currency_sign>] <hundreds 0..999> (<to> | - | or) <scaled> [<currency>] => unclear("number")
    between [<currency_sign>] <hundreds 0..999> and <scaled> [<currency>] => unclear("number")
    [from] <spelt 1..99> (<to> | or) <spelt 100..> [<currency>] | between <spelt 1..99> and <spelt 100..> [<currency>] => unclear("number")

  # ======== Days

  month:
    january | jan [~ .] => month(1)
    february | feb [~ .] | febuary => month(2)
    march | mar [~ .] => month(3)
    april | apr [~ .] => month(4)
    may => month(5)
    june | jun [~ .] => month(6)
    july | jul [~ .] => month(7)
    august | aug [~ .] => month(8)
    september | (sept | sep) [~ .] => month(9)
    october | oct [~ .] => month(10)
    november | nov [~ .] => month(11)
    december | dec [~ .] => month(12)
  weekday:
    monday | mon => weekday(1)
    tuesday | tues | tue => weekday(2)
    wednesday | weds | wensday | wednsday => weekday(3)
    thursday | thurs | thur | thu => weekday(4)
    friday | fri => weekday(5)
    saturday => weekday(6)
    sunday => weekday(7)
  # Alone, these are other words.
  short_weekday:
    wed => weekday(3)
    sat => weekday(6)
    sun => weekday(7)
  any_weekday: <weekday> | <short_weekday>

  step:
    this | the current | current => 0
    next | nxt => 1
    last | this past | this last | previous => -1
  coming: (this | the) (coming | upcoming) | coming | upcoming

  spoken_year:
    <spelt 1000..2199> => year(spelt)
    <spelt 19..20> [-] <spelt 10..99> => year(add(multiply(spelt, 100), spelt.2))
    <spelt 19..20> (oh | o) <spelt 1..9> => year(add(multiply(spelt, 100), spelt.2))
  year:
    <full_year> !<unit_word>
    <spoken_year> !<unit_word>
    ' ~ <short_year>
    <step> year => step(period("year"), step)
  of_year:
    [, | of | in | - | /] <year>
    of <short_year> {<stop>}

  nth_day: <ordinal 1..39> => day(ordinal)
  day_number:
    <nth_day> | <day_digits>
    <spelt 1..31> => day(spelt)
  # "These two may go".
  modal_may: may (be | have | not | go | need | want | come | take | work | also | well | still | get)
  may_i: may (i | we)
  month_day:
    [the] <nth_day> [day] [of | - | /] !<modal_may> <month>
    the <nth_day> [,] in <month> !<day_number>
    [the] <day_digits> [~ . !<may_i> | of | - | /] !<modal_may> <month>
    <spelt 1..31> of <month> => merge(day(spelt), month)
    <spelt 1..31> <month> {<year>} => merge(day(spelt), month)
    <month> [the | - | / | ,] <nth_day> !<month>
    <month> [the | - | /] <day_number> !<counted>
    <digits> ~ / ~ <digits> !<counted> => day_and_month(digits, digits.2)

  holiday:
    new (year | years | year's) day => merge(day(1), month(1))
    (valentine's | valentines) [day] => merge(day(14), month(2))
    (st | st. | saint) (patrick's | patricks) day => merge(day(17), month(3))
    april (fools | fool's | fools') [day] => merge(day(1), month(4))
    halloween => merge(day(31), month(10))
    (christmas | xmas) eve => merge(day(24), month(12))
    (christmas | xmas) [day] => merge(day(25), month(12))
    boxing day => merge(day(26), month(12))
    new (year | years | year's) eve | nye => merge(day(31), month(12))
    easter [sunday | day] => easter()
    easter monday => shift(easter(), length(1, "day"))
    good friday => shift(easter(), length(-2, "day"))
    palm sunday => shift(easter(), length(-7, "day"))
    ash wednesday => shift(easter(), length(-46, "day"))
    shrove tuesday | mardi gras => shift(easter(), length(-47, "day"))
    (mlk | martin luther king [jr | jr.]) day => nth(3, weekday(1), month(1))
    memorial day => in_region("US", nth(-1, weekday(1), month(5)))
    juneteenth => merge(day(19), month(6))
    independence day => in_region("US", merge(day(4), month(7)))
    labor day => in_region("US", nth(1, weekday(1), month(9)))
    thanksgiving [day] => in_region("US", nth(4, weekday(4), month(11)))
    thanksgiving [day] => in_region("CA", nth(2, weekday(1), month(10)))
    (mother's | mothers) day => in_region("US", nth(2, weekday(7), month(5)))
    (mother's | mothers) day | mothering sunday => in_region("GB", shift(easter(), length(-3, "week")))
    (father's | fathers) day => in_region("US", nth(3, weekday(7), month(6)))
    black friday => shift(nth(4, weekday(4), month(11)), length(1, "day"))
    cyber monday => shift(nth(4, weekday(4), month(11)), length(4, "day"))

  calendar_day:
    <month_day> [<of_year>]
    <date_in_digits>
    <day_digits> ~ (- | /) ~ <month> ~ (- | /) ~ <short_year>
    <day_digits> ~ <month> ~ <short_year>
    <full_year> [- | / | ,] <month> [- | /] <day_number> => merge(day_number, month, full_year)
    [the] <nth_day> [day] [of | in] <relative_month>
    <relative_month> [,] [on] the <nth_day>
  relative_month:
    <step> month => step(period("month"), step)
    the month => period("month")
    <step> <month> => step(month, step)

  near_day:
    today | 2day | [the] current date => today()
    tomorrow | tommorow | tomorow | tommorrow | tmrw | tmr | tmw | tomoz | 2moro => shift(today(), length(1, "day"))
    yesterday | yday => shift(today(), length(-1, "day"))
  relative_weekday:
    <step> <any_weekday> => step(any_weekday, step)
    <coming> <any_weekday> => future(any_weekday)
    past <weekday> | <weekday> just (gone | past) | <weekday> gone => step(first(weekday, weekday.2, weekday.3), -1)
    <weekday> (after next) => step(weekday, 2)
    the <weekday> after next => step(weekday, 2)
    [the] <weekday> before last => shift(step(weekday, -1), length(-1, "week"))
  place:
    <ordinal>
    last | final => -1
    second [-] [to] [-] last | penultimate | next to last => -2
  # What "the first" and "the last" can pick.
  countable_day:
    <any_weekday>
    day => period("day")
  forward: after | from | following | later than
  backward: before | prior to | ahead of | earlier than

  named_day:
    <near_day> | <weekday> | <relative_weekday> | <calendar_day>
    <holiday> <of_year>
    <step> <holiday> {<stop>} => step(holiday, step)
    (<any_weekday> | <relative_weekday> | <near_day>) [~ .] [, | -] <calendar_day>
    (<any_weekday> | <relative_weekday> | <near_day>) "(" <calendar_day> ")"
    (<any_weekday> | <relative_weekday>) [,] [the] <nth_day> {<stop> | <time>}
    <any_weekday> <two_digits 13..31> {<stop>} => merge(any_weekday, day(two_digits))
    <calendar_day> ([,] <any_weekday> | "(" <any_weekday> ")")
    <near_day> [,] <weekday> | <weekday> [,] <near_day>
    <year> [,] on <month_day>
    <step> <month_day> => step(month_day, step)
    (<near_day> | <day_ahead> | <days_away>) [,] on <weekday>
    <any_weekday> [, | of | in | [,] but | [,] the one] <week> | <week> [,] [on] <any_weekday>
    <week> ' s <weekday>
    [the] <place> <countable_day> [of | in] <period> => nth(place, countable_day, period)
    [the] (end | last) of <long_period> | month [-] end => last_day(first(long_period, period("month")))
    end <month> => last_day(month)
    [the] end of year | year [-] end => last_day(period("year"))
    [the] (start | beginning) of (<long_period> | <week>) => first_day(merge(long_period, week))
    <days_away>
    <length> ago (today | <near_day>) => shift(first(near_day, today()), multiply(length, -1))
    [the] day after <anchor> => shift(anchor, length(1, "day"))
    [the] day before <anchor> | the eve of <anchor> => shift(merge(anchor, anchor.2), length(-1, "day"))
    [the] <weekday> (after | following) <anchor> => after(weekday, anchor)
    [the] <weekday> <backward> <anchor> => before(weekday, anchor)
    <weeks> [on] (<weekday> | <near_day>) => shift(merge(weekday, near_day), weeks)
    (<weekday> | <near_day>) week {<stop>} => shift(merge(weekday, near_day), length(1, "week"))
    <weekday> in <weeks> [['] time] => merge(weekday, around("week", shift(today(), weeks)))
    in <weeks> [['] time] [on] <weekday> => merge(weekday, around("week", shift(today(), weeks)))
    <integer 1..52> <weekdays> ago => shift(step(weekdays, -1), length(add(1, multiply(integer, -1)), "week"))
  days_away:
    <length> ago => shift(today(), multiply(length, -1))
    <length> (from now | hence) => shift(today(), length)
    <length> <forward> <anchor> => shift(anchor, length)
    <length> <backward> <anchor> => shift(anchor, multiply(length, -1))
  weeks:
    (a | <integer 1..52>) (week | weeks) => length(first(integer, 1), "week")
    a fortnight => length(2, "week")
  # What a length can count from.
  anchor: <named_day> | <holiday> | the <nth_day> {<stop>}

  in_length: in [<roughly>] <length> [['] [s] time | from now]
  day_ahead: <in_length> => shift(today(), in_length)
  # Any day, in company.
  day: <named_day> | <day_ahead> | <holiday> | <short_weekday> | the <nth_day>

  date_cue: on | for | by | from | to | until | till | since | before | after | about | this | due
  value:
    <named_day> | <day_and_part>
    <weekday> <digits> ~ - ~ <digits> !<counted> => merge(weekday, day_and_month(digits, digits.2))
    <holiday> {<stop>}
    {<date_cue>} <short_weekday>
    {<start>} <short_weekday> {<end> | . | ?}
    {since} (<weekday> | <month_day> | <holiday> | the <nth_day>) => past(merge(weekday, month_day, holiday, nth_day))
    [the] [next | first | last] (working | business | work | school) day (after | before) <anchor> => unclear("date")
    # Days that count from one that was named before.
    the (next | following | previous | same | other | prior) (day | <part> | <weekday>) !<of> => unclear("date")
    the (day | <part> | <weekday>) (before | after) | that (day | <part> | <weekday>) => unclear("date")
    [the] <ordinal> <weekday> | [the] <ordinal> <weekday> (after | before | from) <anchor> => unclear("date")
    <length> (back | earlier | later) (on | than) <day> | in <length> since <day_end> => unclear("date")
    <vague_length> (ago | from now | (<forward> | <backward>) <anchor>) | in <vague_length> => unclear("date")
    <month_day> <two_digits> {<end> | . | , | at} => unclear("date")
    (<weekday> | <relative_weekday>) <digits 1..12> [~ . ~ <unpadded 1..9>] {<end> | . | ! | ? | with} => unclear("date")
  no_value: (black | cyber | good | easter | palm | ash | shrove) <weekday> {<content_word>}
  of: of | in
  possible:
    <day_ahead>
    the <nth_day> {<stop>}
    {<date_cue> | <start>} !<spelt_ordinal> <nth_day> {<stop>}
    # The day that the stay starts, or the day that it ends.
    {for} <length> from (<weekday> | <relative_weekday> | <calendar_day>) => unclear("date")
  guess: !<spelt_ordinal> <nth_day> {<stop>}

  # ======== Periods

  week:
    <step> (week | wk) => step(period("week"), step)
    <coming> week => step(period("week"), 1)
    [the] week after next => step(period("week"), 2)
    [the] week before last => step(period("week"), -2)
    ([the] week (of | commencing | beginning | starting) [on] | w/c) <week_day> => around("week", week_day)
    [the] week after <anchor> => after(period("week"), anchor)
    [the] week before <anchor> => before(period("week"), anchor)
    [calendar] week [number] <integer 1..53> [<of_year>] => nth(integer, period("week"), first(of_year, period("year")))
    [the] <place> week [of | in] <long_period> => nth(place, period("week"), long_period)
  week_day: <calendar_day> | the <nth_day> | <holiday> | <weekday> [,] <calendar_day>
  period_unit:
    month => "month"
    quarter => "quarter"
    year | calendar year => "year"
    decade => "decade"
    century => "century"
  quarter:
    q ~ <digits 1..4> => month(add(multiply(digits, 3), -2), 3)
    [the] <ordinal 1..4> quarter => month(add(multiply(ordinal, 3), -2), 3)
    h ~ <digits 1..2> => month(add(multiply(digits, 6), -5), 6)
  half_year: [the] <ordinal 1..2> half => month(add(multiply(ordinal, 6), -5), 6)
  whole_year:
    <year>
    the year => step(period("year"), 0)
    [the] [calendar] year [of] <year>
  long_period:
    <month> | <whole_year> | <dated_period>
    [the] month => period("month")
    the quarter => period("quarter")
  dated_period:
    <step> <period_unit> => step(period(period_unit), step)
    <coming> <period_unit> => step(period(period_unit), 1)
    the (previous | last) quarter => step(period("quarter"), -1)
    [the] <period_unit> after next => step(period(period_unit), 2)
    [the] <period_unit> before last => step(period(period_unit), -2)
    [the month of] <month> <of_year>
    the month of <month>
    <step> <month> !<day_number> => step(month, step)
    <coming> <month> !<day_number> => future(month)
    <full_year> [, | -] <month>
    <year> [,] in <month> !<day_number>
    <month_in_digits>
    <quarter> [, | of | in | -] <whole_year> | <full_year> [-] <quarter>
    <half_year> [of] <whole_year>
    [the] [calendar] year [of] <full_year>
    [the] <four_digits 1000..2190> ['] s => year(four_digits, 10)
    [the] <place> <period_unit> (of | in) <whole_year> => nth(place, period(period_unit), whole_year)
  weekend:
    <step> weekend => step(period("weekend"), step)
    <coming> weekend => future(period("weekend"))
    the weekend => period("weekend")
    [the] weekend after next => step(period("weekend"), 2)
    [the] weekend before last => step(period("weekend"), -2)
    [the] weekend of <week_day> => around("weekend", week_day)
    [the] weekend after <anchor> => after(period("weekend"), anchor)
    [the] weekend before <anchor> => before(period("weekend"), anchor)
    [the] <place> weekend [of | in] <long_period> => nth(place, period("weekend"), long_period)
  period: <long_period> | <week> | <weekend> | <quarter>
  first_or_last:
    first => 1
    last | final => -1

  week_word: weeks

  ahead: next | coming | upcoming
  behind: last | past | previous
  # "The next 3 days" start tomorrow, and "the last 3 days" ended yesterday.
  stretch:
    [the] <ahead> <length> => lasting(shift(today(), length(1, "day")), length)
    [the] <behind> <length> => lasting(shift(today(), length(-1, "day")), multiply(length, -1))
    [the] <ahead> fortnight => lasting(shift(today(), length(1, "day")), length(2, "week"))
    [the] <behind> fortnight => lasting(shift(today(), length(-1, "day")), length(-2, "week"))
    [the] <ahead> <integer> quarters => lasting(step(period("quarter"), 1), length(integer, "quarter"))
    [the] <behind> <integer> quarters => lasting(last_day(step(period("quarter"), -1)), length(multiply(integer, -1), "quarter"))
    the <integer> <ahead> <calendar_unit> => lasting(shift(today(), length(1, "day")), length(integer, calendar_unit))
    the <integer> <behind> <calendar_unit> => lasting(shift(today(), length(-1, "day")), length(multiply(integer, -1), calendar_unit))
    <length> (starting | beginning | commencing) [on | from] <day> => lasting(day, length)
    for <length> [,] from <day> => lasting(day, length)
    (from | starting [on | from]) <day> for <length> => lasting(day, length)

  value:
    <dated_period> | <week> | <weekend>
    [the] <first_or_last> <integer> weeks (of | in) (<month> [<of_year>] | <relative_month>) => nth(first_or_last, period("day"), merge(month, of_year, relative_month), multiply(integer, 7))
    [the] <first_or_last> <integer> weeks (of | in) <whole_year> => nth(first_or_last, period("week"), whole_year, integer)
    [the] <first_or_last> <integer> !<week_word> <calendar_unit> (of | in) <long_period> => nth(first_or_last, period(calendar_unit), long_period, integer)
    <step> (work | working | business) week => step(period("workweek"), step)
    (the last !<countable_day> | [the] past) <calendar_unit> !<of> => lasting(shift(today(), length(-1, "day")), length(-1, calendar_unit))
    [the] (rest | remainder | remaining) of (<step> | the) <calendar_unit> => range(today(), step(period(calendar_unit), first(step, 0)))
    <period_unit> [-] to [-] date | so far this <period_unit> => range(step(period(first(period_unit, period_unit.2)), 0), today())
    ytd => range(step(period("year"), 0), today())
    # Periods with no clear ends.
    (this | the same) time <step> (month | year) => unclear("date_range")
    (early | late | mid | earlier | later | [the] middle of | half of) [in | -] <period> => unclear("date_range")
    (<step> | the | in) (spring | summer | autumn | fall | winter) [<of_year>] => unclear("date_range")
    (spring | summer | autumn | fall | winter | fy | (fiscal | financial | tax | school | academic) [year]) [of] <year> => unclear("date_range")
    (<step> | the) (fiscal | financial | tax | school | academic) (year | quarter) => unclear("date_range")
    the (following | same | previous) (week | weekend | month | year) | that (week | weekend | month | year) => unclear("date_range")
    [the] end of (the week | <week> | <weekend>) => unclear("date")
    the (week | weekend | month | year) (before | after) {<stop>} => unclear("date_range")
    (sometime | some time | anytime | any time) in <month> !<day_number>
    <week> and the week after {<stop>} => range(week, shift(week, length(1, "week")))
    [the] (<ahead> | <behind>) (<some> <time_unit> | <vague_length>) => unclear("date_range")
    <holiday> [<year>] (weekend | week) [<year>] | <weekday> (of | in) <long_period> => unclear("date_range")
  period_cue: in | for | during | of | from | throughout | over | about | until | by | all
  possible:
    <stretch> | <quarter>
    {<period_cue>} <month> !<day_number>
    {<period_cue>} <year> !<counted>
    {in | over | for | within | during} the next <calendar_unit> => lasting(shift(today(), length(1, "day")), length(1, calendar_unit))
    within <length> => range(today(), shift(today(), length))
    # One end of a range whose other end is not understood.
    (from | between) <day_end> {<to> | <until> | and} | <named_day> {until | till | through} => unclear("date_range")
    # A stay includes the day of leaving.
    [from | starting [on | from]] <day> for <nights> => lasting(day, add(nights, 1))
    <nights> (from | starting [on | from]) <day> => lasting(day, add(nights, 1))
  guess:
    !<modal_may> <month> {<stop>}
    <four_digits 1900..2099> {<stop>} => year(four_digits)

  # ======== Ranges and lists of days

  day_end: <day> | <period> | <nth_day> | now => first(day, period, nth_day, today())
  # Years and months need company to be told from numbers and names.
  sure_end: <named_day> | <holiday> | <short_weekday> | <dated_period> | <week> | <weekend> | <month> | <quarter>
  days_from_to:
    <sure_end> <to> <day_end> {<stop> | <counted>} => from_to(sure_end, day_end)
    <day_end> <to> <sure_end> => from_to(day_end, sure_end)
    <day_number> <to> <calendar_day> => from_to(day_number, calendar_day)
    <month_day> <to> <day_number> !<counted> [<of_year>] => from_to(merge(month_day, of_year), day_number)
  days_until:
    <sure_end> <until> <day_end> {<stop> | <counted>} => range(sure_end, day_end)
    <day_end> <until> <sure_end> => range(day_end, sure_end)
    <day_number> <until> <calendar_day> => range(day_number, calendar_day)
    <month_day> <until> <day_number> !<counted> [<of_year>] => range(merge(month_day, of_year), day_number)
  days_between:
    between <day_end> and <day_end> => range(day_end, day_end.2)
    between <day_number> and <calendar_day> => range(day_number, calendar_day)
    between <month_day> and <day_number> !<counted> [<of_year>] => range(merge(month_day, of_year), day_number)
    [from] [the] <nth_day> <to> [the] <nth_day> {<stop>} => from_to(nth_day, nth_day.2)
    [from] [the] <nth_day> <until> [the] <nth_day> {<stop>} => range(nth_day, nth_day.2)
    [from] <year> (<to> | <until>) <year> => range(year, year.2)
  day_range: [from] (<days_from_to> | <days_until>)

  listed_day: <named_day> | <short_weekday> | [the] <nth_day>
  listed_period: <dated_period> | <week> | <month> !<day_number>
  day_list:
    <listed_day> (or | and | & | , or | , and) (<named_day> | <short_weekday> {<stop>}) => list(listed_day, first(named_day, short_weekday))
    <listed_day> <or> <day_list> => list(listed_day, day_list)
    <day_digits> (or | and | &) <calendar_day> => list(day_digits, calendar_day)
    <month_day> (or | and | &) [the] <day_number> {<stop>} => list(month_day, day_number)
    <month_day> , <day_number> (or | and | , or | , and) <day_number> {<stop>} => list(list(month_day, day_number), day_number.2)

  value:
    <day_range> | <day_list>
    after <day_end> [,] [and | but] before <day_end> => unclear("date_range")
    <listed_period> (and | or) <listed_period> => list(listed_period, listed_period.2)
    between <sure_end> and <day_end> => range(sure_end, day_end)
    between <day_end> and <sure_end> => range(day_end, sure_end)
  starts: start | starts | starting | begin | begins | beginning
  ends: [,] [and] (end | ends | ending | finish | finishes | finishing)
  possible:
    <days_between>
    <starts> [on | from] <day_end> <ends> [on | by] <day_end> => range(day_end, day_end.2)
    since <day_end> => range(past(day_end), open())
    (from | starting [from | on | in] | beginning | as of) <day_end> (on | onward | onwards) => range(day_end, open())
    (starting [from | on | in] | as of | on or after | no earlier than) <day_end> => range(day_end, open())
    from (<weekday> | <relative_weekday> | <calendar_day> | the <nth_day>) {<end> | .} => unclear("date_range")
    (after | later than) <day_end> => range(shift(last_day(day_end), length(1, "day")), open())
    (until | till | til | through | up to | up until | by | on or before | no later than) <day_end> => range(open(), day_end)
    (before | prior to | earlier than) <day_end> => range(open(), shift(first_day(day_end), length(-1, "day")))

  # ======== Times of day

  meridiem:
    am | a.m. | a.m | a m => part_of_day(0, 12)
    pm | p.m. | p.m | p m => part_of_day(12, 24)
  meridiem_letter:
    a => part_of_day(0, 12)
    p => part_of_day(12, 24)
  part:
    morning | morn => part_of_day(0, 12)
    afternoon | arvo => part_of_day(12, 20)
    evening | eve => part_of_day(15, 25)
    night | nite => part_of_day(18, 30)
  in_part: (in the | at | during the) [early | late] <part>
  oclock: o'clock | oclock | o clock | o' clock

  hour:
    <unpadded 0..24> => clock(unpadded)
    !<three_digits> !<four_digits> <padded> => clock24(padded)
    <spelt 1..24> => clock(spelt)
  midday:
    [12 | twelve | 12:00] (noon | midday | mid-day) => merge(clock(12), part_of_day(12, 13))
    [12 | twelve | 12:00] midnight => merge(clock(12), part_of_day(24, 25))
  spoken_minutes:
    <spelt 10..59>
    (oh | o | zero) [-] <spelt 1..9>
  hour_and_minutes:
    <spelt 1..24> [-] <spoken_minutes> => clock(spelt, spoken_minutes)
    <hour> [~ . ~] <two_digits 0..59> => minutes_past(hour, two_digits)
  run_together:
    <three_digits 100..959> => clock(three_digits)
    <four_digits 1000..2359> => clock(four_digits)
    <four_digits 0..959> => clock24(four_digits)
  # It may be just a number.
  bare_time: <hour> | <hour_and_minutes>

  minutes:
    <integer 1..59> (minute | minutes | min | mins)
    [a] quarter => 15
  round_minutes:
    <spelt 5..5> | <spelt 10..10> | <integer 20..20> | <integer 25..25>
  whole_hour: <hour> !<counted> | <hour> {<meridiem> | <oclock>} | <midday>
  around_the_hour:
    (<minutes> | <integer 1..29>) past <whole_hour> => minutes_past(whole_hour, first(minutes, integer))
    (<minutes> | <round_minutes>) after <whole_hour> => minutes_past(whole_hour, first(minutes, round_minutes))
    half [-] past [-] <whole_hour> => minutes_past(whole_hour, 30)
    half <integer 1..12> !<counted> => clock(integer, 30)
    (<minutes> | <round_minutes>) (to | till | til | before) <whole_hour> => minutes_past(whole_hour, multiply(first(minutes, round_minutes), -1))
    <unpadded 13..29> to <integer 1..12> !<counted> => minutes_past(clock(integer), multiply(unpadded, -1))
    <digits_to_the_hour>
  digits_to_the_hour:
    5 to <whole_hour> => minutes_past(whole_hour, -5)
    10 to <whole_hour> => minutes_past(whole_hour, -10)

  clock_time: <time_in_digits> | <around_the_hour> | <bare_time> <oclock> | <around_the_hour> <oclock> | <time_in_digits> <oclock>
  local_time:
    <clock_time> | <midday>
    (<clock_time> | <bare_time> | <run_together>) <meridiem>
    (<time_in_digits> | <hour>) ~ <meridiem_letter>
    <hour> ~ h ~ <two_digits 0..59> => minutes_past(hour, two_digits)
    <time_in_digits> (h | hrs | hours)
    <four_digits 0..959> (h | hrs | hours) => clock24(four_digits)
    <hour> [-] ish
    noonish => merge(clock(12), part_of_day(12, 13))
  zone:
    et | eastern [standard | daylight] [time] => zone("America/New_York")
    est => zone("America/New_York", -5)
    central [standard | daylight] time | central !<content_word> => zone("America/Chicago")
    mountain [standard | daylight] time => zone("America/Denver")
    pacific [standard | daylight] [time] => zone("America/Los_Angeles")
    central european [summer] time => zone("Europe/Berlin")
    greenwich mean time => zone(0)
    <zone_place> time => zone(zone_place)
    [my | our] local time | (my | our) time
  zone_place:
    new york | ny | nyc | boston | toronto | east coast => "America/New_York"
    chicago => "America/Chicago"
    denver => "America/Denver"
    california | la | los angeles | san francisco | seattle | vancouver | west coast => "America/Los_Angeles"
    london | uk | british => "Europe/London"
    dublin | irish => "Europe/Dublin"
    paris | berlin | madrid | rome | amsterdam | warsaw | stockholm | zurich | german | french => "Europe/Berlin"
    moscow => "Europe/Moscow"
    dubai => "Asia/Dubai"
    india [standard] | indian [standard] | delhi | mumbai => "Asia/Kolkata"
    singapore => "Asia/Singapore"
    china | beijing | shanghai | hong kong => "Asia/Shanghai"
    japan | tokyo => "Asia/Tokyo"
    korea | seoul => "Asia/Seoul"
    sydney | melbourne => "Australia/Sydney"
  in_zone: [,] <zone> | "(" <zone> ")"

  time:
    <local_time> [[-] ish | sharp] [<in_zone>]
    (<local_time> | <bare_time>) (<in_part> | [early | late] <part> !<content_word>) [<in_zone>]
    (<part> | <in_part>) [, | at | around | by] <local_time>
    (<part> | <in_part>) [,] (at | around | by) <bare_time> !<counted>
    <part> <bare_time> !<counted>
    <bare_time> (sharp | <zone>)
  # A number that a word such as "at" has made a time.
  cued_time: <bare_time> !<counted> | <run_together> [h | hrs | hours] {<stop>}
  time_cue:
    (at | @ | by | before | after | until | till | til | from | (later | earlier) than) [<roughly>] | around
    (alarm | alarms | reminder | wake me | wake me up | meeting | appointment) (for | to) [<roughly>]

  # ======== Moments

  day_and_part:
    <day> [early | late] <part> | <day> [,] <in_part> | <in_part> [on | of] <day> | the <part> of <day>
    this [early | late] <part> => merge(today(), part)
    tonight | tonite | 2nite => merge(today(), part_of_day(18, 30))
    last (night | evening) => merge(shift(today(), length(-1, "day")), part_of_day(18, 30))
    the night before last => merge(shift(today(), length(-2, "day")), part_of_day(18, 30))
  some_day: <day> | <day_and_part> | <day_list>
  on_day: [, | on | , on | of | -] <some_day>

  moment:
    <iso_moment>
    <some_day> [, | - | ' s | [,] (<time_cue> | for | <roughly>)] <time>
    <some_day> [,] <time_cue> <cued_time>
    <some_day> [,] <hour_and_minutes> !<counted>
    (<day_and_part> | <near_day>) <hour> {<end> | . | ? | ,}
    <time> <on_day> [<in_zone>]
    <hour_and_minutes> <on_day>
    <bare_time> [,] (tonight | tonite) => merge(bare_time, today(), part_of_day(18, 30))
    <bare_time> this <part> => merge(bare_time, today(), part)
    <length> ago => shift(now(), short(multiply(length, -1)))
    <length> from now => shift(now(), short(length))
    <length> (after | later than) (<moment> | <time>) => shift(merge(moment, time), short(length))
    <length> <backward> (<moment> | <time>) => shift(merge(moment, time), short(multiply(length, -1)))
    this time tomorrow | tomorrow at this time => shift(now(), length(1, "day"))
    this time yesterday | yesterday at this time => shift(now(), length(-1, "day"))
    this time <step> week => shift(now(), length(step, "week"))

  time_list:
    (<time> | <bare_time>) (or | and | & | , or | , and) [at] <time> => list(merge(time, bare_time), time.2)
    <time> (or | and) [at] <cued_time> {<stop>} => list(time, cued_time)
    (<time> | <bare_time>) , <time_list> => list(merge(time, bare_time), time_list)

  value:
    <time> | <moment> | <in_part>
    {<time_cue> | to} <cued_time> <on_day>
    <week> [,] <time_cue> <time> | <weekend> [,] <time_cue> <time>
    <some_day> [,] [<time_cue>] <time_list> | <time_list> <on_day>
    !<bare_count> <time_list>
    <moment> (or | and) [at] (<time> | <moment>) => list(moment, merge(time, moment.2))
    (just | shortly | slightly | a (little | bit)) (before | after | past) (<time> | <cued_time>) => unclear("time")
    (<round_minutes> | quarter) past {<stop>} => unclear("time")
    # A zone that is not known.
    (<time> | <moment>) !<zone> (<content_word> [<content_word>] | your | their | his | her) (time | timezone) => unclear("datetime")
    {since} <time> <on_day> => past(merge(time, on_day))
  bare_count: <integer> (and | ,)
  possible:
    {<time_cue>} <cued_time>
    {<time_cue>} <cued_time> or <cued_time> => list(cued_time, cued_time.2)
    {<time_cue>} <time_list>
    <in_length> => shift(now(), short(in_length))
    after <length> {<stop>} => shift(now(), short(length))
    <length> (later | earlier | back) => unclear("datetime")
    # It counts from something that has a time of its own.
    (<length> | the (day | <part>)) (before | after) <determiner> <content_word> [<content_word>] [on | at] (<day> | <time_end>) => unclear("datetime")
    # "10 to 11" may be an hour long.
    (5 to <integer 6..9> | 10 to (11 | 12 | 1 | 2)) [<meridiem>] => unclear("time")
    {(table | room | booking | reservation | tickets | seats | party | dinner | lunch | order) (for | of)} <integer> => unclear("time")
  guess:
    {<start> | for | to | is | it | s | do | say | about | maybe | , | then | ok | okay | mean | meant | wait} <bare_time> {<stop>}
    [right] now {<end> | . | ! | ? | , | please} | right (now | away) | immediately => now()

  # A period places a day that comes a few words after it: "next week I am free on Thursday".
  joiner: to | and | or | from | until | till | not | except | instead | before | after | since | then | <any_weekday>
  lone_day: <weekday> [<part>] | the <nth_day> {<stop>}
  lone_moment: <lone_day> | <lone_day> [,] ([<time_cue>] <time> | <time_cue> <cued_time>)
  value:
    {<week> [!<joiner> <word> | , | '] [!<joiner> <word> | , | '] [!<joiner> <word> | ,] [!<joiner> <word>] [!<joiner> <word>] [!<joiner> <word>]} !<the_nth> <lone_moment> => merge(lone_moment, week)
    {<some_month> [!<joiner> <word> | , | '] [!<joiner> <word> | , | '] [!<joiner> <word> | ,] [!<joiner> <word>] [!<joiner> <word>] [!<joiner> <word>]} !<weekday> <lone_moment> => merge(lone_moment, some_month)
  the_nth: the
  some_month: (in | for | during) <month> !<day_number> | !<determiner> <relative_month> !<day_number>

  # Where an hour with no "am" or "pm" falls.
  hint:
    wake | waking | wakeup | get up | breakfast | (an | my) alarm | alarm (for | to) => part_of_day(4, 12)
    dinner | supper | bedtime | bed {at | by} | drinks {at} => part_of_day(16, 24)

  # ======== Ranges of times

  time_end: <time> | <bare_time> !<counted>
  sure_time: <time> | <moment>
  times_from_to:
    <sure_time> <to> (<time_end> | <moment>) => from_to(sure_time, merge(time_end, moment))
    <bare_time> <to> <sure_time> => from_to(bare_time, sure_time)
  times_until:
    <sure_time> <until> (<time_end> | <moment>) => range(sure_time, merge(time_end, moment))
    <bare_time> <until> <sure_time> => range(bare_time, sure_time)
  time_range:
    [from] (<times_from_to> | <times_until>)
    between (<time_end> | <moment>) and <sure_time> => range(merge(time_end, moment), sure_time)
    between <sure_time> and <time_end> => range(sure_time, time_end)
    after <time_end> [,] [and | but] before <time_end> => range(time_end, time_end.2)
    [from] now (<to> | <until>) <sure_time> | between now and <sure_time> => range(now(), merge(sure_time, sure_time.2))
  bare_range:
    [from] <bare_time> <to> <bare_time> !<counted> => from_to(bare_time, bare_time.2)
    [from] <bare_time> <until> <bare_time> !<counted> => range(bare_time, bare_time.2)
    between <bare_time> and <bare_time> !<counted> => range(bare_time, bare_time.2)
  open_times:
    (after | from | since | later than | starting [at | from]) <time_end> [on | onward | onwards] => range(time_end, open())
    (before | until | till | til | by | up to | earlier than | no later than) <time_end> => range(open(), time_end)

  value:
    <time_range>
    <some_day> [,] [at | for] (<time_range> | <bare_range>)
    (<time_range> | <bare_range>) <on_day>
    (<part> | <in_part>) [,] (<time_range> | <bare_range>)
  possible:
    <bare_range>
    [<some_day> [,]] <open_times> | <open_times> <on_day>
    the next <length> => range(now(), shift(now(), short(length)))
    [from] <sure_time> for <length> => range(sure_time, shift(sure_time, short(length)))
    from <bare_time> for <length> => range(bare_time, shift(bare_time, short(length)))
    <starts> [at | from] <time_end> <ends> [at | by] <time_end> => range(time_end, time_end.2)
    {for} <length> [,] (from | at | starting [at | from]) <time_end> => range(time_end, shift(time_end, short(length)))

  # ======== Repeats

  weekdays:
    mondays => weekday(1)
    tuesdays => weekday(2)
    wednesdays => weekday(3)
    thursdays => weekday(4)
    fridays => weekday(5)
    saturdays => weekday(6)
    sundays => weekday(7)
    weekdays | workdays | week days => period("workweek")
    weekends => period("weekend")
  weekly_day:
    <any_weekday> | <weekdays>
    weekday | workday | week day | (work | working | business) day => period("workweek")
    weekend => period("weekend")
  weekly_days:
    <weekly_day>
    <weekly_day> [<or> | /] [on | every] <weekly_days> => list(weekly_day, weekly_days)
    [from] <any_weekday> (<to> | <until>) <any_weekday> => range(any_weekday, any_weekday.2)
  monthly_day:
    [the] <nth_day> [day]
    [the] <place> <any_weekday> => nth(place, any_weekday, period("month"))
    [the] last day | the end => last_day(period("month"))
    the (start | beginning) => day(1)
  monthly_days:
    <monthly_day>
    <monthly_day> <or> <monthly_days> => list(monthly_day, monthly_days)
    [the] <place> and <place> <any_weekday> => list(nth(place, any_weekday, period("month")), nth(place.2, any_weekday, period("month")))
  parts:
    mornings => part_of_day(0, 12)
    afternoons => part_of_day(12, 20)
    evenings => part_of_day(15, 25)
    nights => part_of_day(18, 30)
  every: every | each | every single
  interval:
    other | second | 2nd | alternate => 2
    <ordinal 3..99>

  frequency:
    <every> <time_unit> => every(time_unit)
    <every> quarter => every("quarter")
    <every> <interval> <time_unit> => every(time_unit, interval)
    <every> <length> => every(length)
    <every> fortnight => every("week", 2)
    once (a | an | per | every) <time_unit> => every(time_unit)
    once every <length> => every(length)
    on (a | an) <adverb> basis
  adverb:
    hourly => every("hour")
    daily | everyday => every("day")
    nightly => merge(every("day"), part_of_day(18, 30))
    weekly => every("week")
    fortnightly => every("week", 2)
    monthly => every("month")
    quarterly => every("quarter")
    yearly | annually => every("year")
  any_frequency: <frequency> | <adverb>
  repeated_days:
    <frequency>
    <every> <part> => merge(every("day"), part)
    <every> <weekly_days> [<part>] => merge(every(weekly_days), part)
    (<every> other | alternate | alternating) <weekly_days> [<part>] => merge(every(weekly_days, 2), part)
    <weekdays> [[<or>] <weekly_days>] => every(list(weekdays, weekly_days))
    <weekly_day> <or> <weekdays> => every(list(weekly_day, weekdays))
    <weekly_days> <parts> => merge(every(weekly_days), parts)
    <any_frequency> [,] [on] (<weekly_days> | <month_day>)
    <any_frequency> [,] on <monthly_days> [of the month]
    <weekly_days> [of] <any_frequency>
    <monthly_days> [of] (<frequency> | monthly) => merge(first(frequency, every("month")), monthly_days)
    <every> <monthly_days> of (the | each | every) month => every(monthly_days)
    <every> <nth_day> {<stop>} => every(nth_day)
    <every> <month_day> | <month_day> (every | each) year => every(merge(month_day, month_day.2))
    <every> <month> {<stop>} => every(month)
  exception: [,] (except | but | but not | excluding | apart from | other than) [for] [on] [the] <weekly_days>
  repeat_days:
    <repeated_days>
    (<repeated_days> | <adverb>) <exception> => except(merge(repeated_days, adverb), exception)
  repeat_time: [,] [at | @ | around | by] (<time> | <time_list>) | [,] (at | @ | around) <cued_time> | <in_part>
  timed_repeat:
    <repeat_days>
    (<repeat_days> | <adverb>) <repeat_time>
    (<repeat_days> | <adverb>) at <cued_time> and <cued_time> => merge(repeat_days, adverb, list(cued_time, cued_time.2))
    (<time> | <time_list>) [,] [on] (<repeat_days> | <adverb>)
  repeat:
    <timed_repeat>
    <timed_repeat> <exception> => except(timed_repeat, exception)
    (<timed_repeat> | <adverb>) [,] (until | till | through) <day_end> => until(merge(timed_repeat, adverb), day_end)
    (<timed_repeat> | <adverb>) [,] [for] <integer> times => times(merge(timed_repeat, adverb), integer)

  # A length counts the times only where each unit has one.
  once_a_day: (every day | each day | daily) [<time_cue> (<time> | <cued_time>)] => merge(every("day"), time, cued_time)
  once_a_week: <every> (week | <weekday>) [<time_cue> (<time> | <cued_time>)] => merge(every("week"), weekday, time, cued_time)
  repeat:
    <once_a_day> for [the next] <integer> days => times(once_a_day, integer)
    <once_a_week> for [the next] <integer> weeks => times(once_a_week, integer)
    (<every> month | monthly) for [the next] <integer> months => times(every("month"), integer)

  # For a slot that wants a repeat, these need no "every".
  possible:
    <monthly_days> of the month [<repeat_time>] => merge(every(monthly_days), repeat_time)
    <any_weekday> (<to> | <until>) <any_weekday> [<repeat_time>] => merge(every(range(any_weekday, any_weekday.2)), repeat_time)
  value:
    <repeat>
    <adverb> {<stop>}
    {<time_cue>} <cued_time> [on] (<repeat_days> | <adverb>)
    # No rule says these.
    (twice | thrice | (<integer> | <some>) times) ((a | an | per | every | each) <time_unit> | <adverb>) => unclear("recurrence")
    biweekly | bi-weekly | bimonthly | bi-monthly | <every> <vague_length> | <every> <ordinal> <weekday> => unclear("recurrence")
    <every> (<holiday> | <number> (or | to | -) <length>) => unclear("recurrence")
  guess: <adverb>
  after_repeat:
    (and | or) <part> => 0
    [,] (until | till | through | except | excluding | unless | but not | between | during | before | after | twice)
    [,] for [the next] (<length> | <vague_length>) => 0
    [,] (from | in) (<time_end> | <period>) => 0

  # ======== What changes a date or a time, if no pattern took it

  before_time:
    every | each | other | alternate | last | next | previous | prior | following | preceding | past | half | quarter
    (<time_unit> | night | weekend | while | bit) (before | after | prior to | ahead of) [<determiner>] => 0
    (<calendar_unit> | weekend | weekday | half | rest | part | middle | quarter) of [the] => 0
  after_time:
    ago | ist | bc | b.c. | bce | time zone | timezone | (plus | minus) <integer> => 0
    [before | after] (last | next) {<end> | . | , | at}
    on <determiner> [<content_word>] (birthday | anniversary | day) !<of>
    of (that | the following | the previous | the same | the next | every | each)
  between_times: of | in | on | since | - | / | before | after | of the | in the
  # A day and a time with one of these between them are not about the same thing.
  separator: that | about | because | but | or | not | instead | if | when | since | was | were | had | .

  # ======== Dictated addresses and phone numbers

  spoken_digit:
    zero | oh => 0
    one => 1
    two => 2
    three => 3
    four => 4
    five => 5
    six => 6
    seven => 7
    eight => 8
    nine => 9
  spoken_repeat:
    double => 2
    triple => 3
  spoken_mark:
    dot => "."
    dash | hyphen => "-"
    underscore => "_"
  spoken_at: at
  spoken_plus: plus
  # "Reach me at example dot com" has no mailbox, and "the dot com bubble" no host.
  not_spoken_name: me | us | him | her | them | it | is | look | site | a | the

  # ======== Words that give any slot's value its role

  role_from: (from | since | starting [on | at | from] | beginning) [<determiner>]
  role_to: (to | into | until | till | ending [on | at]) [<determiner>]
  # Before an amount, these make it a change and not a target.
  setting: it | that | the [<content_word>] <content_word>
  role_change:
    by [<roughly> | another | a further | an extra | just | only]
    (turn | bump | crank | nudge | dial | knock) (<setting> (up | down) | (up | down) [<setting>]) [<roughly> | another]
    (raise | lower | drop | increase | decrease | reduce) <setting> [<roughly> | another]
  role_change_after: warmer | cooler | colder | hotter | higher | lower | louder | quieter | brighter | dimmer | darker
  role_delay: (in | after) [<roughly>]

  # What follows takes the place of what came before.
  correction:
    [sorry | no | oops] [,] i (mean | meant) [to say] | [no | actually] [,] make that | or rather | correction
    no [,] wait | wait [,] no | scratch that | no [,] sorry | sorry [,] no | actually [,] no | no [,] actually | my mistake
  # The same, but only if a value follows.
  possible_correction: [or] (sorry | actually | oops | wait | whoops) | no , | nope | [actually | no] [,] make it | change (that | it) to
  corrects: [, | . | - | — | ...] (<correction> | <possible_correction> | no) [, | : | <correction> | <possible_correction>] [,]

  # A correction keeps what it does not name: "tomorrow at 3, sorry, at 4".
  value:
    <measured> <corrects> <number> {<stop>} => list(measured, like(number, measured))
    <sure_time> <corrects> [at] (<time> | <cued_time> {<stop>}) => list(sure_time, first(time, cued_time))
    <month_day> <corrects> [on] [the] <nth_day> {<stop>} => list(month_day, nth_day)

  cannot: (can | couldn | won | wouldn) ' t | cannot | cant | wont | can not | unable to | not able to
  do_not: (don | doesn | didn) ' t | dont | doesnt | do not | does not
  everything: all | any | every | anything | everything | anywhere | everywhere | anytime | anyone | everyone | everybody
  refusal:
    <everything> [of] [<determiner>] [<content_word>] [<content_word>] [,] (but | bar | besides | save | minus)
    <do_not> [really | actually] (want | need | like | eat | add | include | use | put) [any | some]
    <cannot> (do | make | have | eat | stand) [any]
    allergic to | hold the | leave (out | off) | skip the | avoid | avoiding | aside from | neither | nor | never on
  # It may name the booking to cancel, so it refuses a value only if another is offered.
  possible_refusal: <cannot> [be able to] (make it | come | attend)
  refusal_after:
    (is | are | ' s) (no good | bad | out | impossible | too (early | late | much | soon | expensive | big | small)) {<stop>}
    ((is | are | ' s) not | (isn | aren) ' t | isnt) (good | ok | okay | possible | great | convenient | an option | right | ideal)
    (<do_not> | <cannot> | will not | no longer) [really] (work | works | suit | suits)
