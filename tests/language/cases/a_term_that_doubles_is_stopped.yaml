rules: 'doubling: n(%X) *=> n(f(%X, %X)).'
facts: n(z).
error:
- doubling
- parts
