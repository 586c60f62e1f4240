rules: include "case.rules".
facts: ''
error:
- 'case.rules:1:'
