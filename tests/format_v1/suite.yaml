# Format version 1, as released. Never edit this folder: every later release must open it.
version: 1
title: Format 1
exercise: stack-calculator
options: {push3: true, precedence: overflow}
include: [included.yaml]
submission: {form: program, entry: [main, Main.main]}
limits: {time: 2s, memory: 256MiB, output: 1MiB}
compare: lines
cases:
  - name: lists
    commands: [PRINT, PUSH3, PRINT]
    expect: [EMPTY, 3]
    points: 0.85
    hint: PUSH3 is on.
  - name: blocks, on a dealt board
    seed: 010
    commands: |
      POPC
    expect: |
      UNKNOWN
    hidden: true
    compare: exact
    limits: {time: 1500ms}
  - {name: tokens, commands: [PUSH1, PRINT], expect: [1.0000001], compare: {mode: tokens, tolerance: 1e-6}}
  - {name: regex, commands: [PRINT], expect: ['E\w+'], compare: regex, scenario: plain}
generate: {cases: 20, seed: 1, points: 5}
style: {preset: boostcamp, points: 2, rules: {max-depth: 3}, ignore: [lib/]}
mistakes: [work.py]
