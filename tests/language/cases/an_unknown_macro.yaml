rules: '@agnet(%V, %A) ==> doer(%A).'
facts: ''
error:
- 'case.rules:1:'
- agnet
