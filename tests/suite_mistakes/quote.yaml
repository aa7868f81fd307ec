cases:
  - expect: []
    hint: "never closed
  - expect: []
