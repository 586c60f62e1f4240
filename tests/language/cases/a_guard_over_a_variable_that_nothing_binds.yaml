rules: size(%X, %N), {%Limit < %N} ==> big(%X).
facts: size(a, 1).
error:
- 'case.rules:1:'
- Limit
