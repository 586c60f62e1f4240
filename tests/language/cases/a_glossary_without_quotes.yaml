rules: 'glossary terms.csv.'
error:
- 'case.rules:1:10:'
- needs double quotes
