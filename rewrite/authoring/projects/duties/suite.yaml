# `rewrite test` runs these cases against the main.rules beside them. A case with no hypothesis tests one text.
version: 2
cases:
  - id: passive
    text: Invoices shall be paid by the Baker.
    holds: ["duty(%Party, must, pay, %Thing, %%, %%, %%), pred(%Party, baker), pred(%Thing, invoice)"]

  - id: two actions
    text: The Buyer is required to inspect and accept the goods.
    holds: ["duty(%%, must, inspect, %Goods, %%, %%, %%), duty(%%, must, accept, %Goods, %%, %%, %%)"]

  - id: prohibition
    text: Neither party shall disclose the price.
    holds: ['duty(%%, "must not", disclose, %%, %%, %%, %%)']
    lacks: ["duty(%%, must, %%, %%, %%, %%, %%)"]

  - id: advice
    text: The Lessor should paint the door.
    skips: [duty]
