rules: 'square: n(%X), {%Y = %X * %X} *=> n(%Y).'
facts: n(2).
error:
- square
- limit
