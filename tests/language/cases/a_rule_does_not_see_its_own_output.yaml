rules: n(%X) ==> n(s(%X)).
facts: n(z). n(s(z)).
expect: n(s(s(z))). n(s(z)).
