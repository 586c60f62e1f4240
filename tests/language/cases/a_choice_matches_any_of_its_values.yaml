rules: |-
  |- small(ant | bee).
  +dep(%V, nsubj | csubj, %S), small(%S) ==> doer(%S).
facts: dep(v, nsubj, ant). dep(w, csubj, bee). dep(x, dobj, ant). dep(y, nsubj, cow).
expect: dep(v, nsubj, ant). dep(w, csubj, bee). dep(x, dobj, ant). dep(y, nsubj, cow). doer(ant). doer(bee).
