rules: |-
  passive: a ==> b.
  disable pasive.
error:
- 'case.rules:2:1:'
- did you mean passive?
