generate:
  cases: 1000001
  length: 0
  commands: ["PUSH {5..-5}", "POP{A,B"]
cases:
  - {name: generated, expect: []}
