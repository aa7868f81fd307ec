cases:
  - name: a
	commands: [PRINT]
