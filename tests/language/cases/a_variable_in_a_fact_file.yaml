rules: a ==> b.
facts: |-
  a.
  b(%X).
error:
- ':2:3:'
- '%X'
