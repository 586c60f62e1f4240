rules: a(“x”) ==> b.
error:
- 'case.rules:1:3:'
- curly quote
