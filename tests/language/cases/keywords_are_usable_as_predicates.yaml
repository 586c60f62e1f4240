rules: |-
  count(%X, %N), stage ==> sum(%X, %N), include, fires(max).
  ratio: sum(%X, %%) ==> declare(%X).
facts: count(a, 1). stage.
expect: declare(a). fires(max). include.
