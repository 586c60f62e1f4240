rules: +coin(%A), +coin(%B) ==> seen(%A, %B). coin(%A), coin(%B) ==> two.
facts: coin(c).
expect: coin(c). seen(c, c).
