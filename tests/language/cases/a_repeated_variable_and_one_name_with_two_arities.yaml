rules: likes(%X, %X) ==> vain(%X). likes(%X) ==> easy(%X).
facts: likes(a, a). likes(a, b). likes(c).
expect: easy(c). likes(a, b). vain(a).
