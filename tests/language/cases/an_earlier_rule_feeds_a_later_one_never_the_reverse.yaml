rules: c(%X) ==> d(%X). a(%X) ==> b(%X). b(%X) ==> c(%X).
facts: a(1).
expect: c(1).
