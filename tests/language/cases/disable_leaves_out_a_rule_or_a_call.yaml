rules: |-
  mark(%W) :: first: +p(%W) ==> one(%W); second: +p(%W) ==> two(%W).
  @mark(a | b | c).
  drop: p(%%) ==> 0.
  disable mark(a).
  disable "mark(b).second".
  disable drop.
facts: p(a). p(b). p(c).
expect: one(b). one(c). p(a). p(b). p(c). two(c).
