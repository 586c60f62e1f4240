rules: +mod(%X, %%) ==> described(%X).
facts: mod(n, red). mod(n, small).
expect: described(n). mod(n, red). mod(n, small).
