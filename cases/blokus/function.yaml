version: 1
title: Blokus pieces, as a function
exercise: blokus
submission: {form: function}
cases:
  - name: the small pieces
    commands: [shape 10 0 0, shape 20 0 0, shape 30 0 0, shape 31 0 0]
    expect: [X, XX, XXX, XX/X.]
  - name: the pieces of four squares
    commands: [shape 40 0 0, shape 41 0 0, shape 42 0 0, shape 43 0 0, shape 44 0 0]
    expect: [XXXX, XXX/X.., XXX/.X., XX./.XX, XX/XX]
  - name: the pieces 50 to 55
    commands: [shape 50 0 0, shape 51 0 0, shape 52 0 0, shape 53 0 0, shape 54 0 0, shape 55 0 0]
    expect: [XXXXX, XXX/X../X.., .X./XXX/.X., ..X/.XX/XX., X../XXX/.X., XXX/.X./.X.]
  - name: the pieces 56 to 5b
    commands: [shape 56 0 0, shape 57 0 0, shape 58 0 0, shape 59 0 0, shape 5a 0 0, shape 5b 0 0]
    expect: [XXXX/X..., ..X/XXX/X.., X./XX/XX, XX../.XXX, XX/X./XX, .X../XXXX]
  - name: a turn exchanges width and height
    commands: [shape 50 1 0]
    expect: [X/X/X/X/X]
  - name: one turn
    commands: [shape 41 1 0]
    expect: [XX/.X/.X]
    hint: A turn is clockwise.
  - name: two turns
    commands: [shape 41 2 0]
    expect: [..X/XXX]
  - name: three turns
    commands: [shape 41 3 0]
    expect: [X./X./XX]
  - name: a flip
    commands: [shape 56 0 1]
    expect: [X.../XXXX]
    hint: A flip puts the rows in reverse order.
  - name: a turn and a flip
    commands: [shape 56 1 1]
    expect: [.X/.X/.X/XX]
    hint: Turn first, and then flip.
  - name: flipping leaves the table alone
    commands: [shape 59 0 1, shape 59 0 1, shape 59 0 0]
    expect: [.XXX/XX.., .XXX/XX.., XX../.XXX]
    hint: Work on a copy of the piece.
  - name: turning leaves the table alone
    commands: [shape 58 1 0, shape 58 1 0, shape 58 0 0]
    expect: [XXX/XX., XXX/XX., X./XX/XX]
    hint: Work on a copy of the piece.
generate:
  cases: 100
  seed: 1
  points: 4
