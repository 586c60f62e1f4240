rules: p(%X), -q(%X, %Y) ==> r(%Y).
error:
- 'case.rules:1:25:'
- negation
