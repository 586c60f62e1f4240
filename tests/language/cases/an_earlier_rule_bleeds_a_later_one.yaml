rules: subj(%V, %X), +passive(%V) ==> dobj(%V, %X). subj(%V, %X) ==> dsubj(%V, %X).
facts: subj(e1, a). passive(e1). subj(e2, b).
expect: dobj(e1, a). dsubj(e2, b). passive(e1).
