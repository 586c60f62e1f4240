rules: todo([%N | %Rest], %Sum), {%Next = %Sum + %N} *=> todo(%Rest, %Next).
facts: todo([1, 2, -4], 0).
expect: todo([], -1).
