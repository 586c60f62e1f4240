rules: mods(%V, %S), in_set(%M, %S) ==> mod(%V, %M).
facts: mods(v, s). in_set(a, s). in_set(b, s).
expect: mod(v, a). mod(v, b).
