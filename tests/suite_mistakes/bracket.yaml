cases:
  - commands: [PUSH0, PRINT
    expect: [0]
  - expect: []
