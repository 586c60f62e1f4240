rules: |-
  a(%X) := @b(%X).
  b(%X) := @a(%X).
  @a(%X) ==> c(%X).
error:
- 'case.rules:2:'
- calls itself
