cases:
  - {name: 빈 출력, commands: [PUSH0], expect: []}
