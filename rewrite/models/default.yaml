version: 1
tree: {if: coverage > 0.6, then: 0.7, else: 0.3}
