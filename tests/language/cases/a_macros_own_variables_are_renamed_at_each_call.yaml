rules: busy(%X) := +does(%X, %Job). pair(%A, %B), @busy(%A), @busy(%B) ==> both(%A, %B).
facts: pair(a, b). does(a, x). does(b, y).
expect: both(a, b). does(a, x). does(b, y).
