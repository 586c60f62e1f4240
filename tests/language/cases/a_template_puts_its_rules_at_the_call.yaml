rules: 'evokes(%Word, %F) :: +pred(%X, %Word) ==> frame(%X, %F); +frame(%X, %F), pred(%X, %%) ==> 0.

  @evokes(buy, Commerce_buy).  # a comment, with ==> and "quotes" in it

  late: pred(%X, %%) ==> frameless(%X).

  '
facts: pred(a, buy). pred(b, nap).
expect: frame(a, Commerce_buy). frameless(b).
