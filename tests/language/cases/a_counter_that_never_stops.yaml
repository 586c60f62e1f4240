rules: 'counter: n(%X), {%Y = %X + 1} *=> n(%Y).'
facts: n(0).
error:
- counter
- does not settle
