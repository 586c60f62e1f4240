rules: +verb(%V), (subj(%V, %X) | +by(%V, %P), obj(%P, %X)) ==> doer(%V, %X).
facts: verb(v). subj(v, a). by(v, p). obj(p, b).
expect: by(v, p). doer(v, a). doer(v, b). verb(v).
