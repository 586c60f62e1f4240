rules: '{%Grams = %Kilos * 1000 + 5}, {%Kilos > 1}, weight(%X, %Kilos) ==> grams(%X, %Grams).'
facts: weight(a, 2.5). weight(b, 1). weight(c, heavy). weight(d, "3").
expect: grams(a, 2505). weight(b, 1). weight(c, heavy). weight(d, "3").
