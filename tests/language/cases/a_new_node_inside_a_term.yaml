rules: +frame(h:%X, %F), +frame(t:%Y, %F) ==> frame(m(%Z, %X, %Y), %F), match_type(m(%Z, %X, %Y), %F, frame).
facts: frame(h:var(1), Killing). frame(t:var(7), Killing). frame(t:var(2), Death).
expect: frame(h:var(1), Killing). frame(m(var(8), var(1), var(7)), Killing). frame(t:var(2), Death). frame(t:var(7), Killing).
  match_type(m(var(8), var(1), var(7)), Killing, frame).
