rules: |-
  include "base.rules".
  include "more.rules".
  c(%X) ==> d(%X).
files:
  base.rules: |
    stage one.
    a(%X) ==> b(%X).
    stage two.
    late(%X) ==> c(%X).
  more.rules: |
    extend one.
    b(%X) ==> late(%X).
facts: a(1).
expect: d(1).
