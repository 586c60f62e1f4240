rules: -(owns(%P, %X), broken(%X)), person(%P) ==> lucky(%P).
facts: person(a). person(b). owns(a, x). owns(b, y). broken(y).
expect: broken(y). lucky(a). owns(a, x). owns(b, y). person(b).
