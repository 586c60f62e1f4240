rules: 'runaway: n(%X) *=> n(s(%X)).'
facts: n(z).
error:
- runaway
