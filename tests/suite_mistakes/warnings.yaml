exercise: stack-calculator
cases:
  - name: a slip of the pen
    commands: [PUSH1, PRINT]
    expect: [2]
  - name: unsettled
    commands: [PUSH0, PUSH0, PUSH0, PUSH0, PUSH0, PUSH0, PUSH0, PUSH0, ADD]
    expect: [OVERFLOW]
