# Patterns that most languages of Europe share: the day before the month, a 24-hour clock, prepositions before their noun.
# A pack with `base: european` gives the words, and adds what only its language has. docs/value-grammar.md lists the
# categories that it should fill. One that it leaves empty matches nothing.

patterns: |
  # ======== Small words

  function_word:
    <the> | <one> | <of> | <and> | <or> | <from> | <to> | <until> | <between> | <since> | <after> | <before>
    <in> | <at> | <on> | <every> | <roughly> | <step> | <step_after> | <weekday> | <near_day> | <in_part> | <determiner>
  determiner: <the>
  content_word: !<function_word> <word>
  # After these, a number does not count a noun.
  stop: <end> | <function_word> | . | , | ; | ! | ? | : | - | — | … | ")" | "(" | "]" | & | ” | “ | » | « | ¿ | ¡
  # After these, it does.
  counted: <unit_word>
  unit_word: <unit> | <time_unit> | <currency> | <hundredth> | <scale> | <degrees> | <night>
  of_the: <of> [<the>] | <the>
  until: - | — | "~"
  to: "->" | →
  up_to: <to> | <until>
  and_or: <and> | <or> | &

  # ======== Numbers

  # The article is no number alone.
  cardinal: !<one> <spelt> | <spelt 2..>
  integer: <digits> | <cardinal>
  count: <integer> | <one>
  decimals:
    <spelt 0..9> => divide(spelt, 10)
    <spelt 0..9> <decimals> => divide(add(spelt, decimals), 10)
    <spelt 10..99> => divide(spelt, 100)
    <spelt 100..999> => divide(spelt, 1000)
    <unpadded 0..9> => divide(unpadded, 10)
    <two_digits> => divide(two_digits, 100)
  fraction:
    <fraction_sign>
    <integer 1..999> [-] <denominator> => divide(integer, denominator)
  share:
    <fraction> [<of>]
    <one> <denominator> <of> => divide(1, denominator)
  and_share:
    <and> <fraction 0..0.99>
    <and> <one> <denominator> => divide(1, denominator)
  plain:
    <figure> | <cardinal>
    <count> <decimal_mark> <decimals> => add(count, decimals)
    <count 0..999> <and_share> => add(count, and_share)
    <digits> [-] <fraction_sign 0..0.99> => add(digits, fraction_sign)
  scale: k => 1000
  scaled:
    (<plain> | <one> | <share>) [-] <scale> => multiply(first(plain, one, share), scale)
    <scaled 1000..999999> <scale 1000000..1000000> => multiply(scaled, scale)
    <count> <scale 1000000..> <and_share> => multiply(add(count, and_share), scale)
    (<plain 0..99> | <one> | <share>) [-] <dozen> => multiply(first(plain, one, share), 12)
  unsigned:
    <plain> | <scaled> | <fraction>
    <scaled 100..> <unsigned> => append(scaled, unsigned)
    <spelt 1000..> <scaled> => append(spelt, scaled)
  sign: - ~ | <minus>
  number:
    <unsigned>
    <sign> <unsigned> => multiply(unsigned, -1)
    + ~ <unsigned>
  ordinal: <spelt_ordinal>

  value:
    <number> | <ordinal>
    # A sign, or the dash of a list.
    {<start>} - !<glued_amount> <unsigned> => unclear("number")
    # A subtraction, and decimals with no whole part.
    <unsigned> <minus> <unsigned> | {<start>} , ~ <digits> => unclear("number")
    <some> <scale> [[<of>] <currency>] => unclear("money")
    <spelt 1000..999999> <and_share> | <scaled 1000..999999> <and_share> => unclear("number")
  possible:
    <figure> (m | b) => unclear("number")
    {<the> | <on> | <from> | <until>} <digits> ~ / ~ <digits> => unclear("number")
    <one> {<person>}
  guess:
    <figure> ~ x => figure
    <one> {<end> | . | , | ! | ?}
    <one> <denominator> {<end> | .} => divide(1, denominator)
  no_value: 24/7 | 50/50

  before_amount:
    <denominator> <of> [<determiner>] => 0
    <decimal_mark> | % <of> [<determiner>]
  after_amount:
    <scale> | <dozen> | <denominator> | <and_share> | <decimal_mark> <integer> => 0
    ~ (² | ³) | ~ / <content_word> | ~ ' ~ <digits> => 0

  # ======== Numbers that name something

  number_sign: "#" | n ~ (º | °) | nr | nr. | no. | num | id
  label:
    <named_by_number> [<number_sign>] [:] <digits> !<unit_word> !<person> !<month> => digits
    <named_by_number> <number_sign> <cardinal> => cardinal
    "#" ~ <digits>

  # ======== Money

  currency: <currency_sign> | <currency_code> | <currency_name>
  amount:
    <unsigned>
    <figure> ~ m => multiply(figure, 1000000)
  glued_amount: ~ <figure>
  sum:
    <currency_sign> <amount> => money(amount, currency_sign)
    <currency_code> [$ | £ | € | ¥] <amount> => money(amount, currency_code)
    <amount> [-] <currency> !<glued_amount> => money(amount, currency)
    <amount> <currency_code> <scale 1000..> => money(multiply(amount, scale), currency_code)
    <amount 1000..> <of> <currency> => money(amount, currency)
    ($ | £ | € | ¥) <amount> <currency_code> | <amount> $ <currency_code> => money(first(amount, amount.2), first(currency_code, currency_code.2))
    $ <amount> <currency_name> => money(amount, currency_name)
    (<one> | <share>) <currency_name> => money(first(one, share), currency_name)
    <count> <hundredth> => money(divide(count, 100), hundredth)
  money:
    <sum>
    <sum> [<and> | <with> | ,] <count 1..99> <hundredth> => add(sum, divide(count, 100))
    <sum> <and_share> => add(sum, and_share)
    <sign> <money> => multiply(money, -1)
    <count> <currency_name> [<with>] <integer 10..99> !<counted> !<month> => money(add(count, divide(integer, 100)), currency_name)
    <digits> <currency_sign> ~ <two_digits> => money(add(digits, divide(two_digits, 100)), currency_sign)
    <integer> <with> <integer 10..99> <currency_name> => money(add(integer, divide(integer.2, 100)), currency_name)
  # A long or padded run of digits is an account or a telephone.
  identifier: <padded> | <digits 1000000..>

  value:
    <money> [~ / ~ <content_word>]
    (<unsigned> | <one>) [<of>] <shared_currency> | $ <unsigned> <shared_currency> => unclear("money")
    <currency> <three_decimals> !<scale> | <three_decimals> <currency> => unclear("money")
    <some> <currency_name> | <sum> (<and> <integer 1..99> | <with> <integer 1..9>) {<end> | .} => unclear("money")
    # The currency may belong to either number.
    <figure> (<currency_code> | <currency_sign>) !<glued_amount> <figure> !<counted> => unclear("money")
  possible: {<the> | <at> | <in> | <on> | <since>} <integer> => unclear("money")
  guess: !<identifier> !<fraction_sign> <number> !<counted> {<stop>} => money(number)

  # ======== Temperatures and quantities

  degrees: ° | º
  scale_name:
    c | celsius | ℃ => "C"
    f | fahrenheit | ℉ => "F"
  unsigned_temperature:
    (<number> | <one> | <share>) [-] <degrees> [<scale_name>] => temperature(first(number, one, share), scale_name)
    <number> <scale_name> => temperature(number, scale_name)
  temperature:
    <unsigned_temperature>
    <unsigned_temperature> <and_share> => add(unsigned_temperature, and_share)
    <unsigned_temperature> <below_zero> => multiply(unsigned_temperature, -1)
    <unsigned> <below_zero> => temperature(multiply(unsigned, -1))

  unit: <unit_symbol> | <unit_name>
  measure:
    <number> [-] <unit> => quantity(number, unit)
    <amount 1000000..> <of> <unit_name> => quantity(amount, unit_name)
    (<one> | <share>) [-] <unit_name> => quantity(first(one, share), unit_name)
  quantity:
    <measure>
    <measure> <and_share> => add(measure, and_share)

  value:
    <temperature> | <quantity>
    <some> <degrees> => unclear("temperature")
    <some> <unit_name> | <measure> (/ | <per>) <unit> => unclear("quantity")
    # Two bottles of 500 ml, or 2500 ml.
    <unpadded 1..99> <three_digits 100..999> (ml | g | cl) => unclear("quantity")
  # A metre and 80 centimetres, or 20 and a half degrees.
  possible:
    <measure> <integer> !<counted> => unclear("quantity")
    <unsigned_temperature> <integer 1..9> !<counted> => unclear("temperature")
  guess: <number -100..600> !<counted> {<stop>} => temperature(number)

  # ======== Lengths of time

  time_unit:
    <calendar_unit>
    sec => "second"
  one_length:
    (<unsigned> | <one> | <share>) [-] [<more>] <time_unit> => length(first(unsigned, one, share), time_unit)
    <figure> h => length(figure, "hour")
    <figure 0..1899> ~ s => length(figure, "second")
  length:
    <one_length>
    <one_length> [, | <and>] <length>
    <one_length> <and_share> !<time_unit> => add(one_length, and_share)
    <count> <hour_unit> [<and>] <integer 5..59> !<counted> => merge(length(count, "hour"), length(integer, "minute"))
    <count> <minute_unit> <integer 10..59> !<counted> => merge(length(count, "minute"), length(integer, "second"))
    <digits> ~ h ~ <digits 0..59> ~ m => merge(length(digits, "hour"), length(digits.2, "minute"))
  hour_unit: h
  minute_unit: min | mins
  time_unit:
    !<letter_h> <hour_unit> => "hour"
    <minute_unit> => "minute"
  letter_h: h
  nights: <count> [<more>] <night> => length(count, "day")
  vague_length: <some> <time_unit> | (<unsigned> | <one> | <some>) <working_days> => unclear("duration")

  value: <length> | <nights> | <vague_length>
  # A rate.
  possible: {(<number> [<unit>] | <money> | <times>) <per>} <length> => unclear("duration")

  # ======== Amounts with two ends

  measured: <sum> | <unsigned_temperature> | <measure> | <one_length> | <nights>
  value:
    <from> <measured> <to> <measured> => from_to(measured, measured.2)
    <from> <number> <to> !<identifier> <number> => from_to(number, number.2)
    <from> <number> <to> <measured> => from_to(like(number, measured), measured)
    # The second may be a new amount, or the account that gets the first.
    <from> <measured> <to> !<identifier> <number> !<counted> => unclear(measured)
    [<from>] <measured> <until> <measured> => range(measured, measured.2)
    [<from>] <unsigned> (<until> | <or>) <measured> => range(like(unsigned, measured), measured)
    [<from>] <unsigned> <until> <unsigned> => range(unsigned, unsigned.2)
    <measured> ~ - ~ <unsigned> => range(measured, like(unsigned, measured))
    <between> <measured> <and> <measured> => range(measured, measured.2)
    <between> <number> <and> <measured> => range(like(number, measured), measured)
    <between> <measured> <and> <number> !<counted> => range(measured, like(number, measured))
    <between> <number> <and> <number> => range(number, number.2)
    # "From 5 to 10 thousand" leaves the size of its first end open.
    [<from>] <plain 0..999> (<up_to> | <or>) <scaled 1000..> [[<of>] <currency>] => unclear("number")
    <between> <plain 0..999> <and> <scaled 1000..> [[<of>] <currency>] => unclear("number")
    [<from> | <between>] <spelt 1..99> (<up_to> | <or>) <spelt 100..> [<currency>] => unclear("number")
  possible: <unsigned> <to> <measured> => unclear(measured)

  # ======== Days

  any_weekday: <weekday> | <short_weekday> [~ .]
  year:
    <full_year> !<unit_word> [<year_mark>]
    <full_year> <year_mark>
    <spelt 1000..2199> !<unit_word> => year(spelt)
  relative_year:
    [<the>] <step> <year_noun> => step(period("year"), step)
    [<the>] <year_noun> <step_after> => step(period("year"), step_after)
  of_year:
    [, | <of> | - | /] [[<the>] <year_noun>] <year>
    [<of>] <relative_year>
    <of> <two_digits 40..99> !<counted> => year(two_digits)
  nth_day: <ordinal 1..31> => day(ordinal)
  day_number:
    <nth_day> | <day_digits>
    <spelt 1..31> => day(spelt)
  month_day:
    <day_number> [<day_of> | - | /] <month>
    <digits> ~ / ~ <digits> !<counted> => day_and_month(digits, digits.2)
  relative_month:
    [<the>] <step> <month_noun> => step(period("month"), step)
    [<the>] <month_noun> <step_after> => step(period("month"), step_after)
    [<the>] <step> <month> => step(month, step)
    <month> <step_after> => step(month, step_after)
  bare_calendar_day:
    <month_day> [<of_year>]
    <date_in_digits>
    <day_digits> ~ (- | /) ~ <month> ~ (- | /) ~ <short_year>
    <full_year> ~ (- | /) ~ <month> ~ (- | /) ~ <day_digits> => merge(day_digits, month, full_year)
    <day_number> [<of>] <relative_month>
    [<step>] <month_day> <step_after> => step(month_day, step_after)
    <step> <month_day> => step(month_day, step)
  calendar_day: [<the>] [<day_noun>] <bare_calendar_day>
  relative_weekday:
    [<the>] <step> <any_weekday> => step(any_weekday, step)
    [<the>] <any_weekday> <step_after> => step(any_weekday, step_after)
    [<the>] <coming> <any_weekday> | [<the>] <any_weekday> <coming> => future(first(any_weekday, any_weekday.2))
  some_weekday: [<the>] <any_weekday> | <relative_weekday>
  place:
    <ordinal>
    <last> => -1
  countable_day:
    <any_weekday>
    <day_noun> => period("day")

  named_day:
    <near_day> | [<the>] <weekday> | <relative_weekday> | <calendar_day>
    <holiday> <of_year>
    <step> <holiday> => step(holiday, step)
    (<some_weekday> | <near_day>) [, | -] <calendar_day>
    <some_weekday> [,] [<the>] [<day_noun>] <day_after_weekday>
    <calendar_day> "(" <any_weekday> ")"
    <near_day> [,] <weekday>
    <some_weekday> [, | <of>] <week> | <week> [,] [<on>] <some_weekday>
    <relative_month> [,] [<on>] <lone_day>
    [<the>] <place> <countable_day> [<of>] <period> => nth(place, countable_day, period)
    [<the>] <end_of> <long_period> => last_day(long_period)
    <days_away>
    [<the>] <day_noun> <after> <anchor> => shift(anchor, length(1, "day"))
    [<the>] <day_noun> <before> <anchor> => shift(anchor, length(-1, "day"))
    [<the>] <weekday> <after> <anchor> => after(weekday, anchor)
    [<the>] <weekday> <before> <anchor> => before(weekday, anchor)
    <near_day> <in_length> => shift(near_day, in_length)
    [<the>] <weekday> <in_weeks> => merge(weekday, around("week", shift(today(), in_weeks)))
    <in_weeks> [,] [<on>] [<the>] <weekday> => merge(weekday, around("week", shift(today(), in_weeks)))
  day_after_weekday: <day_number> !<counted> !<oclock> {<stop>}
  length_ago:
    <ago> [<roughly>] <length> => multiply(length, -1)
    <length> <ago_after> => multiply(length, -1)
  in_length: <in> [<roughly>] <length>
  in_weeks: <in> <count 1..52> <week_noun> => length(count, "week")
  days_away:
    <length_ago> => shift(today(), length_ago)
    <length> <after> <anchor> => shift(anchor, length)
    <length> <before> <anchor> => shift(anchor, multiply(length, -1))
  # What a length can count from.
  anchor: <named_day> | <holiday> | <lone_day>
  day_ahead: <in_length> => shift(today(), in_length)
  # Any day, in company.
  day: <named_day> | <day_ahead> | <holiday> | <short_weekday> [~ .] | <lone_day>

  value:
    <named_day> | <day_and_part>
    <holiday> !<content_word>
    {<on> | <from> | <up_to>} <short_weekday>
    {!<starting> <since>} ([<the>] <weekday> | <calendar_day> | <holiday> | <lone_day>) => past(merge(weekday, calendar_day, holiday, lone_day))
    # Days that count from one that was named before.
    [<the>] (<day_noun> | <weekday>) <other> | <other> (<day_noun> | <weekday>) => unclear("date")
    [<the>] <ordinal> <weekday> => unclear("date")
    (<in> | <ago>) <vague_length> | <vague_length> (<ago_after> | (<after> | <before>) <anchor>) => unclear("date")
    # The year, or an hour.
    <month_day> [<day_of>] <two_digits> {<end> | . | , | <time_cue>} => unclear("date")
  possible: <day_ahead> | <lone_day>

  # ======== Periods

  week:
    [<the>] <step> <week_noun> => step(period("week"), step)
    [<the>] <week_noun> <step_after> => step(period("week"), step_after)
    [<the>] <coming> <week_noun> => step(period("week"), 1)
    [<the>] <week_noun> (<of> | <starting>) <week_day> => around("week", week_day)
    [<the>] <week_noun> <after> <anchor> => after(period("week"), anchor)
    [<the>] <week_noun> <before> <anchor> => before(period("week"), anchor)
    [<the>] <week_noun> [<number_sign>] <integer 1..53> !<counted> [<of_year>] => nth(integer, period("week"), first(of_year, period("year")))
    [<the>] <place> <week_noun> [<of>] <long_period> => nth(place, period("week"), long_period)
  week_day: <calendar_day> | <lone_day> | <holiday> | <some_weekday> [,] <calendar_day>
  period_unit:
    <month_noun> => "month"
    <quarter_noun> => "quarter"
    <year_noun> => "year"
  quarter:
    q ~ <digits 1..4> => month(add(multiply(digits, 3), -2), 3)
    [<the>] <ordinal 1..4> <quarter_noun> => month(add(multiply(ordinal, 3), -2), 3)
    [<the>] <ordinal 1..2> <half_year_noun> => month(add(multiply(ordinal, 6), -5), 6)
  whole_year:
    <year> | <relative_year> | [<the>] <year_noun> <year>
    [<the>] <year_noun> => step(period("year"), 0)
  long_period:
    <month> | <whole_year> | <dated_period>
    [<the>] <month_noun> => period("month")
  dated_period:
    [<the>] <step> <period_unit> => step(period(period_unit), step)
    [<the>] <period_unit> <step_after> => step(period(period_unit), step_after)
    [<the>] <coming> <period_unit> => step(period(period_unit), 1)
    [[<the>] <month_noun> [<of>]] <month> <of_year>
    [<the>] <month_noun> [<of>] <month>
    <relative_month> | <month_in_digits> | <quarter> [<of> | -] <whole_year> | <full_year> [-] <quarter>
    <month> <two_digits 40..99> !<counted> => merge(month, year(two_digits))
    [<the>] <year_noun> <year>
    [<the>] <place> <period_unit> [<of>] <whole_year> => nth(place, period(period_unit), whole_year)
  weekend:
    [<the>] <step> <weekend_noun> => step(period("weekend"), step)
    [<the>] <weekend_noun> <step_after> => step(period("weekend"), step_after)
    [<the>] <coming> <weekend_noun> => future(period("weekend"))
    (<the> | <on>) <weekend_noun> => period("weekend")
    [<the>] <weekend_noun> <of> <week_day> => around("weekend", week_day)
    [<the>] <weekend_noun> <after> <anchor> => after(period("weekend"), anchor)
    [<the>] <weekend_noun> <before> <anchor> => before(period("weekend"), anchor)
    [<the>] <place> <weekend_noun> [<of>] <long_period> => nth(place, period("weekend"), long_period)
  period: <long_period> | <week> | <weekend> | <quarter>
  length_ahead:
    <ahead> <length>
    <integer> (<ahead> <calendar_unit> | <calendar_unit> <ahead>) => length(integer, first(calendar_unit, calendar_unit.2))
  length_behind:
    <behind> <length>
    <integer> (<behind> <calendar_unit> | <calendar_unit> <behind>) => length(integer, first(calendar_unit, calendar_unit.2))
  first_or_last:
    <ordinal 1..1> => 1
    <last> => -1
  counted_part:
    <first_or_last> <integer> <calendar_unit> [<of>] <long_period> => nth(first_or_last, period(calendar_unit), long_period, integer)
    <integer> <first_or_last> <calendar_unit> [<of>] <long_period> => nth(first_or_last, period(calendar_unit), long_period, integer)

  value:
    <dated_period> | <week> | <weekend> | [<the>] <counted_part>
    # The next 3 days start tomorrow, and the last 3 days ended yesterday.
    [<determiner>] <length_ahead> => lasting(shift(today(), length(1, "day")), length_ahead)
    [<determiner>] <length_behind> => lasting(shift(today(), length(-1, "day")), multiply(length_behind, -1))
    [<the>] <rest_of> [<the> | <step 0..0>] <calendar_unit> => range(today(), step(period(calendar_unit), 0))
    # Periods with no clear ends.
    <part_of> [<of>] (<period> | [<the>] <week_noun>) | <season> [<of_year>] => unclear("date_range")
    <step> <season> | <season> <step_after> | (<ahead> | <behind>) [<some>] <plural_unit> => unclear("date_range")
    [<the>] <end_of> ([<the>] <week_noun> | <week>) => unclear("date")
    [<the>] (<week_noun> | <period_unit>) <other> | <other> (<week_noun> | <period_unit>) => unclear("date_range")
    [<the>] <weekday> <of> <long_period> => unclear("date_range")
  possible:
    <quarter>
    {<period_cue>} <month>
    {<period_cue>} <year> !<counted>
    <within> <length> => range(today(), shift(today(), length))
    <length> <starting> <day> => lasting(day, length)
    (<from> | <starting>) <day> <for> <length> => lasting(day, length)
    # A stay includes the day of leaving.
    [<from> | <starting>] <day> [<for>] <nights> => lasting(day, add(nights, 1))
    <nights> (<from> | <starting>) <day> => lasting(day, add(nights, 1))
    # One end of a range whose other end is not understood.
    (<from> | <between>) <day_end> {<up_to> | <and>} => unclear("date_range")
  guess:
    <month> {<stop>}
    <four_digits 1900..2099> {<stop>} => year(four_digits)

  # ======== Ranges and lists of days

  day_end: <day> | <dated_period> | <week> | <weekend> | <month> | <quarter> | <year> | <now> => first(merge(day, dated_period, week, weekend), merge(month, quarter, year), today())
  # Years and lone days need company to be told from numbers.
  sure_end: <named_day> | <holiday> | <dated_period> | <week> | <weekend> | <month> | <quarter>
  short_end: [<the>] [<day_noun>] <day_number>
  days_from_to:
    <sure_end> <to> <day_end> => from_to(sure_end, day_end)
    <day_end> <to> <sure_end> => from_to(day_end, sure_end)
    <short_end> <to> <calendar_day> => from_to(short_end, calendar_day)
  days_until:
    <sure_end> <until> <day_end> => range(sure_end, day_end)
    <day_end> <until> <sure_end> => range(day_end, sure_end)
    <short_end> <until> <calendar_day> => range(short_end, calendar_day)
    <short_weekday> [~ .] <until> <short_weekday> => range(short_weekday, short_weekday.2)
  days_between:
    <between> <day_end> <and> <day_end> => range(day_end, day_end.2)
    <from> <short_end> <to> <short_end> !<counted> !<oclock> => from_to(short_end, short_end.2)
    [<from>] <lone_day> <until> <short_end> !<counted> !<oclock> => range(lone_day, short_end)
    [<from>] <year> <up_to> <year> => range(year, year.2)
  listed_day: <named_day> | <short_weekday> | <lone_day>
  listed_period: <dated_period> | <week> | <month>
  day_list:
    <listed_day> <and_or> [<on>] <named_day> => list(listed_day, named_day)
    <listed_day> (<and_or> | ,) <day_list> => list(listed_day, day_list)
    <short_end> <and_or> [<on>] <calendar_day> => list(short_end, calendar_day)

  value:
    [<from>] (<days_from_to> | <days_until>) | <day_list>
    <between> <sure_end> <and> <day_end> => range(sure_end, day_end)
    <between> <day_end> <and> <sure_end> => range(day_end, sure_end)
    <between> <short_end> <and> <calendar_day> => range(short_end, calendar_day)
    <relative_month> [,] <days_between>
    <listed_period> <and_or> <listed_period> => list(listed_period, listed_period.2)
    <after> <day_end> [,] [<and>] <before> <day_end> => unclear("date_range")
  possible:
    <days_between>
    <since> <day_end> => range(past(day_end), open())
    <since> <length> => range(shift(today(), multiply(length, -1)), open())
    <starting> <day_end> => range(day_end, open())
    <after> <day_end> => range(shift(last_day(day_end), length(1, "day")), open())
    <no_later_than> <day_end> => range(open(), day_end)
    <before> <day_end> => range(open(), shift(first_day(day_end), length(-1, "day")))

  # ======== Times of day

  hour:
    <unpadded 0..24> => clock(unpadded)
    !<three_digits> !<four_digits> <padded> => clock24(padded)
    <spelt 0..24> => clock(spelt)
  # It may be just a number.
  bare_time:
    <hour>
    <hour> ~ . ~ <two_digits 0..59> => minutes_past(hour, two_digits)
  clock_time:
    <time_in_digits> [<oclock> | h]
    <bare_time> <oclock>
    <hour> <oclock> <minutes_after> => minutes_past(hour, minutes_after)
  minutes_after:
    <two_digits 0..59> !<counted> !<month> | <spelt 1..59> !<counted> !<month>
    <integer 1..59> <minute_unit>
  midday:
    <noon> => merge(clock(12), part_of_day(12, 13))
    <midnight> => merge(clock(12), part_of_day(24, 25))
  local_time: <clock_time> | <midday>
  in_zone: [,] <zone> | "(" <zone> ")"
  time:
    <local_time> [<sharp>] [<in_zone>]
    (<local_time> | <bare_time>) <in_part> [<sharp>] [<in_zone>]
    <in_part> [,] [<time_cue>] <local_time> [<in_zone>]
    <in_part> [,] <at> [<roughly>] <cued_time>
  # A number that a word such as "at" has made a time.
  cued_time: <bare_time> !<counted> !<month>
  time_cue: (<at> | <no_later_than> | <before> | <after> | <starting>) [<roughly>] | <roughly> | @

  # ======== Moments

  day_and_part: <day> <part> | <day> [,] <in_part> | <in_part> [<on> | <of>] <day>
  some_day: <day> | <day_and_part> | <day_list>
  on_day: [,] [<on> | <of> | -] <some_day>
  moment:
    <iso_moment>
    <some_day> [, | -] [<time_cue>] <time>
    <some_day> [,] <at> [<roughly>] <cued_time>
    <time> <on_day> [<in_zone>]
    <length_ago> => shift(now(), short(length_ago))
    <length> <after> (<moment> | <time>) => shift(merge(moment, time), short(length))
    <length> <before> (<moment> | <time>) => shift(merge(moment, time), short(multiply(length, -1)))
  time_list:
    (<time> | <bare_time>) <and_or> [<time_cue>] <time> => list(merge(time, bare_time), time.2)
    <time> <or> [<at>] <cued_time> => list(time, cued_time)
    <time> , <time_list> => list(time, time_list)

  value:
    <time> | <moment> | <in_part> | <time_list>
    {<at>} <cued_time> <on_day>
    (<week> | <weekend>) [,] <time_cue> <time>
    <some_day> [,] [<time_cue>] <time_list> | <time_list> <on_day>
    <moment> <and_or> [<time_cue>] (<time> | <moment>) => list(moment, merge(time, moment.2))
    {!<starting> <since>} <time> <on_day> => past(merge(time, on_day))
  possible:
    {<at> [<roughly>]} <cued_time>
    <in_length> => shift(now(), short(in_length))
    <length> <later> => unclear("datetime")
    # It counts from something that has a time of its own.
    <length> (<before> | <after>) [<determiner>] <content_word> [<of> | <on> | <time_cue>] (<day> | <time>) => unclear("datetime")
    # In some languages the same words are an hour of the day and a length.
    {<for>} <length> => unclear("time")
  guess:
    {<start> | <for> | <to> | ,} <bare_time> {<end> | . | , | ! | ?}
    <now> {<end> | . | ! | ? | ,} => now()

  # A period places a day that comes a few words after it.
  joiner: <to> | <and> | <or> | <from> | <until> | <except> | <before> | <after> | <since> | <any_weekday>
  some_month: <relative_month> | <period_cue> <month>
  weekday_moment: [<the>] <weekday> [<part> | <in_part>] [[,] ([<time_cue>] <time> | <at> <cued_time>)]
  value:
    {<week> [!<joiner> <word> | ,] [!<joiner> <word> | ,] [!<joiner> <word>] [!<joiner> <word>] [!<joiner> <word>]} <weekday_moment> => merge(weekday_moment, week)
    {<some_month> [!<joiner> <word> | ,] [!<joiner> <word> | ,] [!<joiner> <word>]} <lone_day> => merge(lone_day, some_month)

  # ======== Ranges of times

  time_end: <time> | <cued_time>
  sure_time: <time> | <moment>
  times_from_to:
    <sure_time> <to> (<time_end> | <moment>) => from_to(sure_time, merge(time_end, moment))
    <bare_time> <to> <sure_time> => from_to(bare_time, sure_time)
  times_until:
    <sure_time> <until> (<time_end> | <moment>) => range(sure_time, merge(time_end, moment))
    <bare_time> <until> <sure_time> => range(bare_time, sure_time)
  time_range:
    # Without "from", the same word may mean "at": "a table for 4 at 8".
    <from> <times_from_to> | [<from>] <times_until>
    <between> (<bare_time> | <sure_time>) <and> <sure_time> => range(merge(bare_time, sure_time), sure_time.2)
    <between> <sure_time> <and> <cued_time> => range(sure_time, cued_time)
    <after> <time_end> [,] [<and>] <before> <time_end> => range(time_end, time_end.2)
  bare_range:
    <from> <bare_time> <to> <cued_time> => from_to(bare_time, cued_time)
    [<from>] <bare_time> <until> <cued_time> => range(bare_time, cued_time)
    <between> <bare_time> <and> <cued_time> => range(bare_time, cued_time)
  open_times:
    (<after> | <since> | <starting>) <time_end> => range(time_end, open())
    (<before> | <no_later_than>) <time_end> => range(open(), time_end)

  value:
    <time_range>
    (<some_day> | <in_part>) [,] (<time_range> | <bare_range>)
    (<time_range> | <bare_range>) <on_day>
  possible:
    <bare_range>
    [<some_day> [,]] <open_times> | <open_times> <on_day>
    [<the>] <length_ahead> => range(now(), shift(now(), short(length_ahead)))
    <sure_time> <for> <length> => range(sure_time, shift(sure_time, short(length)))

  # ======== Repeats

  weekly_day:
    <any_weekday> | <weekdays>
    <weekend_noun> => period("weekend")
  weekly_days:
    <weekly_day>
    <weekly_day> [<and_or> | , | /] [<the> | <every>] <weekly_days> => list(weekly_day, weekly_days)
    [<from>] <any_weekday> <up_to> <any_weekday> => range(any_weekday, any_weekday.2)
  monthly_day:
    <short_end>
    [<the>] <place> <any_weekday> => nth(place, any_weekday, period("month"))
    [<the>] <last> <day_noun> => last_day(period("month"))
  monthly_days:
    <monthly_day>
    <monthly_day> (<and> | ,) <monthly_days> => list(monthly_day, monthly_days)
  frequency:
    <every> <time_unit> => every(time_unit)
    <every> <quarter_noun> => every("quarter")
    <every> <ordinal 2..99> <time_unit> => every(time_unit, ordinal)
    <every> <length> => every(length)
    <once> (<per> | <every>) <time_unit> => every(time_unit)
    <once> <every> <length> => every(length)
  any_frequency: <frequency> | <adverb>
  repeated_days:
    <frequency>
    <every> <part> => merge(every("day"), part)
    <every> <weekly_days> [<part>] => merge(every(weekly_days), part)
    <weekdays> [[<and_or> | ,] [<the>] <weekly_days>] => every(list(weekdays, weekly_days))
    <any_frequency> [,] [<on> | <the>] (<weekly_days> | <month_day>)
    <any_frequency> [,] (<on> | <the>) <monthly_days> !<counted>
    [<the>] <weekly_days> [<of> | ,] <any_frequency>
    <monthly_days> <of> <every> <month_noun> => merge(every("month"), monthly_days)
    <every> <monthly_days> <of_the> <month_noun> => every(monthly_days)
    <every> <month_day> | [<the>] <month_day> [<of>] <every> <year_noun> => every(merge(month_day, month_day.2))
  exception: [,] <except> [<on> | <the>] <weekly_days>
  repeat_days:
    <repeated_days>
    (<repeated_days> | <adverb>) <exception> => except(merge(repeated_days, adverb), exception)
  repeat_time: [,] [<time_cue>] (<time> | <time_list>) | [,] <at> <cued_time> | <in_part>
  timed_repeat:
    <repeat_days>
    (<repeat_days> | <adverb>) <repeat_time>
    (<time> | <time_list>) [,] (<repeat_days> | <adverb>)
  repeat:
    <timed_repeat>
    <timed_repeat> <exception> => except(timed_repeat, exception)
    (<timed_repeat> | <adverb>) [,] <no_later_than> <day_end> => until(merge(timed_repeat, adverb), day_end)
    (<timed_repeat> | <adverb>) [,] <integer> <times> => times(merge(timed_repeat, adverb), integer)

  # For a slot that wants a repeat, this needs no "every".
  possible: [<from>] <any_weekday> <up_to> <any_weekday> [<repeat_time>] => merge(every(range(any_weekday, any_weekday.2)), repeat_time)
  value:
    <repeat> | <adverb>
    {<at>} <cued_time> (<repeat_days> | <adverb>)
    # No rule says these.
    (<integer 2..> | <some>) [-] <times> ((<per> | <every>) <time_unit> | <adverb>) => unclear("recurrence")
    <every> (<vague_length> | <ordinal> <weekday> | <holiday> | <number> (<or> | <up_to>) <length>) => unclear("recurrence")
  after_repeat:
    [,] (<no_later_than> | <except> | <between> | <before> | <after>)
    [,] <for> (<length> | <vague_length>) | [,] (<from> | <period_cue>) (<time_end> | <month>) => 0

  # ======== What changes a date or a time, if no pattern took it

  before_time:
    (<every> | <step> | <last>) [<the>] => 0
    (<time_unit> | <night> | <weekend_noun>) (<before> | <after>) [<determiner>] => 0
    (<calendar_unit> | <weekend_noun> | <part_of> | <rest_of>) <of> [<the>] => 0
  after_time:
    <step_after> | <ago_after> | <other> | <part> | <minus> <integer> | <of> <every> => 0
  between_times: <of_the> | <on> | <since> | <before> | <after> | - | /
  separator: <or> | .

  # ======== Dictation, and words that give any slot's value its role

  spoken_digit: <spelt 0..9>
  role_from: (<from> | <since> | <starting>) [<determiner>]
  role_to: (<to> | <no_later_than>) [<determiner>]
  refusal: <except>
  corrects: [, | . | - | — | ...] (<correction> | <possible_correction>) [, | : | <correction> | <possible_correction>] [,]
  # A correction keeps what it does not name: "tomorrow at 3, sorry, at 4".
  value:
    <measured> <corrects> <number> !<counted> => list(measured, like(number, measured))
    <sure_time> <corrects> [<time_cue>] (<time> | <cued_time>) => list(sure_time, first(time, cued_time))
    <calendar_day> <corrects> [<on>] <lone_day> => list(calendar_day, lone_day)
