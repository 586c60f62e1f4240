rules: |-
  a ==> b
  b ==> c.
error:
- 'case.rules:1:8:'
- add "."
