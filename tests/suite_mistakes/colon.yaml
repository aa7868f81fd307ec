cases:
  - expect: []
    hint: remember: it pops
