rules: +offer(%X, %C), -best(%X, %%) ==> best(%X, %C).
facts: offer(a, 1). offer(a, 2).
expect: best(a, 1). best(a, 2). offer(a, 1). offer(a, 2).
