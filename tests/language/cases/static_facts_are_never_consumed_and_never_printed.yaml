rules: '|- factive(know). factive(%W), pred(%V, %W) ==> commits(%V). factive(%W), said(%W) ==> again(%W).'
facts: pred(a, know). pred(b, know). pred(c, think). said(know).
expect: again(know). commits(a). commits(b). pred(c, think).
