version: 1
title: Blokus
exercise: blokus

cases:
  # Shapes
  - name: every piece as listed
    commands:
      [shape 50 0 0, shape 51 0 0, shape 52 0 0, shape 53 0 0, shape 54 0 0, shape 55 0 0,
       shape 56 0 0, shape 57 0 0, shape 58 0 0, shape 59 0 0, shape 5a 0 0, shape 5b 0 0,
       shape 40 0 0, shape 41 0 0, shape 42 0 0, shape 43 0 0, shape 44 0 0, shape 30 0 0,
       shape 31 0 0, shape 20 0 0, shape 10 0 0]
    expect:
      [XXXXX, XXX/X../X.., .X./XXX/.X., ..X/.XX/XX., X../XXX/.X., XXX/.X./.X., XXXX/X...,
       ..X/XXX/X.., X./XX/XX, XX../.XXX, XX/X./XX, .X../XXXX, XXXX, XXX/X.., XXX/.X., XX./.XX,
       XX/XX, XXX, XX/X., XX, X]
  - name: quarter turns
    commands: [shape 41 1 0, shape 41 2 0, shape 41 3 0, shape 50 1 0]
    expect: [XX/.X/.X, ..X/XXX, X./X./XX, X/X/X/X/X]
    hint: A turn is clockwise. The left column, read upwards, becomes the top row.
  - name: a flip
    commands: [shape 41 0 1, shape 5b 0 1]
    expect: [X../XXX, XXXX/.X..]
    hint: A flip puts the rows in reverse order.
  - name: turn, then flip
    commands: [shape 41 1 1, shape 41 2 1, shape 41 3 1]
    expect: [.X/.X/XX, XXX/..X, XX/X./X.]
  - name: turns of pieces with no symmetry
    commands: [shape 54 1 0, shape 54 2 0, shape 54 3 0, shape 59 1 0, shape 59 1 1]
    expect: [.XX/XX./.X., .X./XXX/..X, .X./.XX/XX., .X/XX/X./X., X./X./XX/.X]
    hidden: true
  - name: asking changes nothing
    commands: [shape 31 0 1, shape 31 0 1, shape 31 1 0, shape 31 1 0, shape 31 0 0]
    expect: [X./XX, X./XX, XX/.X, XX/.X, XX/X.]
    hint: Turn and flip a copy, never the piece in your table.

  # First moves
  - name: an empty board
    commands: [score 0, show]
    expect: |
      0
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
  - name: each player starts in a corner
    commands:
      [place 0 31 0 0 0 0, place 1 41 1 0 0 18, place 2 20 0 0 19 18, place 3 41 0 1 18 0, show]
    expect: |
      00................11
      0..................1
      ...................1
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      3...................
      333...............22
  - name: another player's corner
    commands: [place 0 10 0 0 0 19, place 1 10 0 0 0 0, place 2 10 0 0 19 0, place 3 10 0 0 19 19]
    expect: [ERROR first-move, ERROR first-move, ERROR first-move, ERROR first-move]
  - name: a gap does not cover the corner
    commands: [place 0 52 0 0 0 0, place 0 31 2 0 0 0, score 0]
    expect: [ERROR first-move, ERROR first-move, 0]
    hint: A square of the piece must be on the corner, not only its bounding box.
  - name: a refused piece can be played again
    commands: [place 0 44 0 0 1 1, place 0 44 0 0 0 0, score 0]
    expect: [ERROR first-move, 4]

  # Later moves
  - name: corner to corner in all four directions
    commands:
      [place 0 50 1 0 0 0, place 0 40 0 0 5 1, place 0 30 1 0 2 5, place 0 20 0 0 1 3,
       place 0 10 0 0 6 0, show]
    expect: |
      0...................
      0..00...............
      0....0..............
      0....0..............
      0....0..............
      .0000...............
      0...................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
  - name: a shared edge, from every side
    commands:
      [place 0 10 0 0 0 0, place 0 50 0 0 1 1, place 0 20 0 0 0 3, place 0 20 0 0 2 3,
       place 0 20 0 0 1 6, place 0 20 1 0 1 0]
    expect: [ERROR edge, ERROR edge, ERROR edge, ERROR edge]
  - name: no corner
    commands: [place 2 10 0 0 19 19, place 2 20 0 0 17 16, place 2 20 0 0 18 17, score 2]
    expect: [ERROR no-corner, 3]
  - name: each piece once per player
    commands: [place 0 10 0 0 0 0, place 0 10 0 0 1 1, place 1 10 0 0 0 19, score 1]
    expect: [ERROR used, 1]
  - name: off the board
    commands:
      [place 1 20 0 0 0 19, place 3 20 1 0 19 0, place 2 44 0 0 19 19, place 2 44 0 0 18 18,
       score 2]
    expect: [ERROR bounds, ERROR bounds, ERROR bounds, 4]
  - name: overlap
    commands: [place 0 44 0 0 0 0, place 0 30 0 0 1 1, place 1 10 0 0 1 1]
    expect: [ERROR overlap, ERROR overlap]
  - name: a gap may lie over a piece
    commands: [place 0 20 0 0 0 0, place 0 53 0 0 0 1, score 0]
    expect: [7]
    hint: Only squares can overlap.
  - name: colours may share an edge
    commands:
      [place 0 50 0 0 0 0, place 0 40 0 0 1 5, place 0 30 0 0 0 9, place 0 20 0 0 1 12,
       place 0 56 0 0 2 14, place 1 30 1 0 0 19, place 1 20 0 0 3 17, score 1]
    expect: [5]
  - name: another colour's corner does not count
    commands:
      [place 0 50 0 0 0 0, place 0 40 0 0 1 5, place 0 30 0 0 0 9, place 0 20 0 0 1 12,
       place 0 56 0 0 2 14, place 1 30 1 0 0 19, place 1 10 0 0 4 13]
    expect: [ERROR no-corner]
  - name: the board does not wrap round
    commands: [place 3 10 0 0 19 0, place 3 20 0 0 0 0, place 1 10 0 0 0 19, place 1 20 1 0 1 0]
    expect: [ERROR no-corner, ERROR no-corner]
    hint: In some languages, index -1 is the last item of a list.
  - name: the first refusal listed wins
    commands:
      [place 2 44 0 0 18 18, place 2 44 0 0 19 19, place 2 30 0 0 19 18, place 0 10 0 0 18 18,
       place 2 30 0 0 18 16]
    expect: [ERROR used, ERROR bounds, ERROR overlap, ERROR overlap]
    hidden: true

  # Counting moves
  - name: 58 first moves
    commands: [moves 0]
    expect: [58]
    hint: Orientations that cover the same cells count once.
  - name: a far piece leaves another player's moves alone
    commands: [place 0 44 0 0 0 0, moves 2]
    expect: [58]
  - name: a corner taken by another player
    commands:
      [place 0 50 0 0 0 0, place 0 40 0 0 1 5, place 0 30 0 0 0 9, place 0 20 0 0 1 12,
       place 0 56 0 0 2 14, place 0 31 0 0 0 18, place 1 10 0 0 0 19, moves 1]
    expect: [ERROR overlap, 0]
    hidden: true
  - name: moves after one piece
    commands: [place 3 10 0 0 19 0, moves 3]
    expect: [106]

  # Scores
  - name: a perfect game
    commands:
      [place 0 50 0 0 0 0, place 0 51 2 0 1 3, place 0 52 0 0 3 0, place 0 53 3 0 0 6,
       place 0 54 3 1 0 9, place 0 55 0 0 0 12, place 0 56 2 0 0 15, place 0 57 0 0 2 17,
       place 0 58 2 1 3 6, place 0 59 1 1 3 9, place 0 5a 3 0 3 12, place 0 5b 0 0 5 2,
       place 0 40 1 0 5 15, place 0 41 1 1 5 17, place 0 42 3 0 6 0, place 0 43 1 0 6 7,
       place 0 44 0 0 7 11, place 0 30 0 0 8 2, place 0 31 2 0 8 8, place 0 20 1 0 8 19, score 0,
       place 0 10 0 0 2 0, score 0, moves 0]
    expect: [88, 109, 0]
    points: 2
    hint: 89 squares, 15 for all the pieces, and 5 for ending on the single square.
  - name: all pieces, the single square first
    commands:
      [place 1 10 0 0 0 19, place 1 50 0 0 1 14, place 1 51 0 0 0 11, place 1 52 0 0 2 8,
       place 1 53 1 0 0 5, place 1 54 1 1 0 2, place 1 55 2 0 2 0, place 1 56 1 1 2 12,
       place 1 57 0 0 2 17, place 1 58 2 1 3 4, place 1 59 1 1 3 15, place 1 5a 0 0 5 7,
       place 1 5b 3 1 5 9, place 1 40 1 0 5 18, place 1 41 0 0 6 1, place 1 42 0 0 0 7,
       place 1 43 1 0 6 13, place 1 44 0 0 7 4, place 1 30 1 0 8 0, place 1 31 0 0 0 0,
       place 1 20 1 0 8 2, score 1, place 1 10 0 0 19 19, place 2 10 0 0 19 19, score 1, score 2]
    expect: [104, ERROR used, 104, 1]
    points: 2
  - name: scores of a dealt game
    seed: 42
    commands: [score 0, score 1, score 2, score 3]
    expect: [30, 28, 29, 30]
  - name: refusals in a dealt game
    seed: 42
    commands: [place 0 57 0 0 10 10, place 0 50 0 0 0 0]
    expect: [ERROR used, ERROR overlap]
    hidden: true

  # Reading commands
  - name: arguments out of range
    commands:
      [shape 5c 0 0, shape 5A 0 0, shape 10 4 0, shape 10 0 2, place 4 10 0 0 0 0,
       place 0 10 0 0 20 0, place 0 10 0 0 0 20, moves 4, score 4]
    expect:
      [ERROR input, ERROR input, ERROR input, ERROR input, ERROR input, ERROR input, ERROR input,
       ERROR input, ERROR input]
  - name: numbers are plain decimals
    commands: [score 00, score +1, score -1, score 1.0, place 0 10 0 0 00 0]
    expect: [ERROR input, ERROR input, ERROR input, ERROR input, ERROR input]
  - name: lines that are no command
    commands: [SHOW, show 0, score, score  0, "score\t0", shape 10 0, pass]
    expect:
      [ERROR input, ERROR input, ERROR input, ERROR input, ERROR input, ERROR input, ERROR input]
    hint: Words are separated by exactly one space.
  - name: form comes before the rules
    commands: [place 0 10 0 0 0 0, place 0 10 0 0 20 20]
    expect: [ERROR input]
    hidden: true
  - name: padding and blank lines
    commands: ["  score 0", "", "\tshape 20 0 0 ", " ", "score 1\r"]
    expect: [0, XX, 0]

generate:
  cases: 100
  seed: 1
  points: 10
