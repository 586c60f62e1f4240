rules: |-
  one: a ==> b.
  one: b ==> c.
error:
- 'case.rules:2:1:'
- already defined
