rules: |-
  a ==> b.
    fires [a].
error:
- 'case.rules:2:12:'
- takes none
