version: 2
excercise: baseball
title: one
title: two
limits: {time:2s, memroy: 1MiB}
cases:
  - name: slips
    comands: [PRINT]
    expected: [EMPTY]
  - name: slips
    input: [PRINT]
    frobnicate: true
  - just text
