rules: |-
  owner(%P), %N = count(%X) [ has(%P, %X, %%) ], %S = sum(%W, %X) [ has(%P, %X, %W) ], %L = list(%X) [ has(%P, %X, %%) ]
  ==> total(%P, %N, %S, %L).
  +total(%P, %%, %%, %%), %M = max(%W) [ has(%P, %%, %W) ] ==> most(%P, %M).
  has(%%, %%, %%) ==> 0.
facts: owner(a). owner(b). has(a, y, 2). has(a, x, 2). has(a, z, 0.5).
expect: most(a, 2). total(a, 3, 4.5, [x, y, z]). total(b, 0, 0, []).
