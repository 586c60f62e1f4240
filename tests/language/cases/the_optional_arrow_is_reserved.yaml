rules: a(%X) ?=> b(%X).
facts: a(1).
error:
- 'case.rules:1:'
- ?=>
