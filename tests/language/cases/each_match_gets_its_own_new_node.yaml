rules: verb(%V) ==> event(%V, %E). event(%A, %E), event(%B, %F), {%E != %F} ==> apart(%A, %B).
facts: verb(a). verb(b).
expect: apart(a, b). apart(b, a).
