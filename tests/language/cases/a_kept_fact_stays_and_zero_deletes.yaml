rules: +cat(%X), stray(%X) ==> 0.
facts: cat(tom). stray(tom). stray(ed).
expect: cat(tom). stray(ed).
