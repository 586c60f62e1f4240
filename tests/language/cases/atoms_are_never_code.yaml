rules: '"x\nimport os": p("'') or exit(3) or (''") ==> "a b"("{0}", "\u001b").'
facts: p("') or exit(3) or ('").
expect: '"a b"("{0}", "\u001b").'
