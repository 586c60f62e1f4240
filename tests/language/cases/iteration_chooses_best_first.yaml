rules: offer(%Cost, %H, %T) ** [ -aligned(%H, %%), -aligned(%%, %T) ==> aligned(%H, %T) ].
facts: offer(10, h1, t2). offer(3, h1, t1). offer(2, h2, t1). offer(9, h2, t2).
expect: aligned(h1, t2). aligned(h2, t1).
