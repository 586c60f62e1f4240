rules: 'instance(%E, want-01) ==> wish(%E).'
error:
- 'case.rules:1:18:'
- put it in double quotes
