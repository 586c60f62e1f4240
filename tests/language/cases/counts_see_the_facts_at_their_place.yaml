rules: |-
  count cats(%X): cat(%X, %%).
  sum weight(%W, %X): +cat(%X, %W).
  min lightest(%W): +cat(%%, %W).
  cat(%%, %%) ==> 0.
  count left(%X): +cat(%X, %%).
  max heaviest(%W): +cat(%%, %W).
  ratio mean: weight / cats.
  ratio nothing: cats / left.
facts: cat(a, 3). cat(b, 3). cat(c, 1.5).
expect: ''
counts:
  cats: 3
  weight: 7.5
  lightest: 1.5
  left: 0
  heaviest: 0
  mean: 2.5
  nothing: 0
