# A phrase's vector is the sum of its known words' rows. An action fires if the phrase has at
# least what its activation phrase has, and less than `tolerance` besides.
version: 2
vectors:
  dictionary: words.csv
  tolerance: 4
  actions:
    greet: hello
    fan_on: fan on
    fan_off: fan off
    heating_on: heating on
