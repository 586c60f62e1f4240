rules: colours(%X, %L), {member(%C, %L)}, {%C != red} ==> colour(%X, %C).
facts: colours(a, [red, blue, green]).
expect: colour(a, blue). colour(a, green).
