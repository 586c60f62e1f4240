rules: 'cat(%X) ==> pet(%X).

  dog(%X ==> pet(%X).

  '
facts: cat(a).
error:
- 'case.rules:2:'
- )
