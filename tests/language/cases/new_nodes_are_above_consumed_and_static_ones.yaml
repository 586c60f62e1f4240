rules: |-
  |- home(f(var(5))).
  old(%%) ==> 0.
  v(%X) ==> n(%X, %New).
facts: old([var(9)]). v(b). v(a).
expect: n(a, var(10)). n(b, var(11)).
