rules: |-
  big(%X) := +size(%X, %Size), {%Sise > 3}.

  @big(%X) ==> large(%X).
error:
- 'case.rules:1:31:'
- did you mean %Size?
- 'case.rules:3:1: called from here'
