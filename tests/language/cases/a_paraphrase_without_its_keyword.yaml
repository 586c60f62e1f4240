rules: '"X sings" => "X performs".'
error:
- 'case.rules:1:11:'
- put "paraphrase" before
