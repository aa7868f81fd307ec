cases:
  - commands: [P ?]
    expect: []
