rules: (p(%X) | q(%X, %Y)) ==> r(%Y).
error:
- 'case.rules:1:27:'
- '%Y'
- some branches
