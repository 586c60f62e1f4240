rules: |-
  |- known(a).
  add(%W) :: p(%W) ==> known(%W).
  @add(b).
error:
- 'case.rules:2:22:'
- static
- 'case.rules:3:1: called from here'
