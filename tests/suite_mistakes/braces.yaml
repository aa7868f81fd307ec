generate:
  commands: [PUSH {1..5}]
