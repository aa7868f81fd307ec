version: 1
title: Falling stones, as a web page
exercise: falling-stones
submission: {form: page}
limits: {time: 4s}  # opening the page counts
cases:
  - name: the first level
    commands: [draw]
    expect: |
      XXXXXXXX
      XP.++X.X
      XsXb+X.X
      Xks++X.X
      Xs+++k.X
      XXXXXXXX
  - name: left alone, nothing moves
    commands: [tick 5, draw]
    expect: |
      XXXXXXXX
      XP.++X.X
      XsXb+X.X
      Xks++X.X
      Xs+++k.X
      XXXXXXXX
  - name: a key waits for the next frame
    commands: [RIGHT, draw, tick, draw]
    expect: |
      XXXXXXXX
      XP.++X.X
      XsXb+X.X
      Xks++X.X
      Xs+++k.X
      XXXXXXXX
      XXXXXXXX
      X.P++X.X
      XsXb+X.X
      Xks++X.X
      Xs+++k.X
      XXXXXXXX
    hint: An input only joins the queue.
  - name: walls and stones block
    commands: [LEFT, tick, UP, tick, DOWN, tick, draw]
    expect: |
      XXXXXXXX
      XP.++X.X
      XsXb+X.X
      Xks++X.X
      Xs+++k.X
      XXXXXXXX
  - name: digging through flux
    commands: [RIGHT, tick, RIGHT, tick, RIGHT, tick, draw]
    expect: |
      XXXXXXXX
      X...PX.X
      XsXb+X.X
      Xks++X.X
      Xs+++k.X
      XXXXXXXX
  - name: a frame applies every input
    commands: [RIGHT, RIGHT, RIGHT, tick, draw]
    expect: |
      XXXXXXXX
      X...PX.X
      XsXb+X.X
      Xks++X.X
      Xs+++k.X
      XXXXXXXX
  - name: the newest input comes first
    commands: [RIGHT, LEFT, tick, draw]
    expect: |
      XXXXXXXX
      X.P++X.X
      XsXb+X.X
      Xks++X.X
      Xs+++k.X
      XXXXXXXX
    hint: A frame applies its inputs newest first.
  - name: a box falls one cell a frame
    commands: [RIGHT, tick, RIGHT, tick, RIGHT, tick, DOWN, tick, DOWN, tick, LEFT, tick, DOWN,
               tick, draw, RIGHT, tick, draw, tick, draw]
    expect: |
      XXXXXXXX
      X....X.X
      XsX..X.X
      Xksb.X.X
      Xs+P+k.X
      XXXXXXXX
      XXXXXXXX
      X....X.X
      XsX..X.X
      Xks..X.X
      Xs+bPk.X
      XXXXXXXX
      XXXXXXXX
      X....X.X
      XsX..X.X
      Xks..X.X
      Xs+bPk.X
      XXXXXXXX
  - name: a wall beyond stops a push
    commands: [RIGHT, tick 2, RIGHT, tick 2, RIGHT, tick 2, DOWN, tick 2, LEFT, tick 2, draw]
    expect: |
      XXXXXXXX
      X....X.X
      XsXbPX.X
      Xks++X.X
      Xs+++k.X
      XXXXXXXX
  - name: gravity acts once a frame
    commands: [RIGHT, RIGHT, RIGHT, tick, DOWN, DOWN, DOWN, tick, LEFT, tick, UP, tick, DOWN, RIGHT,
               tick, draw]
    expect: |
      XXXXXXXX
      X....X.X
      XsX..X.X
      Xksb.X.X
      Xs+.Pk.X
      XXXXXXXX
  - name: nothing is pushed upward
    commands: [RIGHT, RIGHT, tick, DOWN, DOWN, RIGHT, tick, UP, LEFT, tick, draw]
    expect: |
      XXXXXXXX
      X....X.X
      XsXb.X.X
      XksP.X.X
      Xs+++k.X
      XXXXXXXX
  - name: a box is not pushed into flux
    commands: [RIGHT, RIGHT, tick, DOWN, RIGHT, tick, DOWN, tick, LEFT, tick, DOWN, tick, LEFT,
               tick 2, RIGHT, tick, draw]
    expect: |
      XXXXXXXX
      X....X.X
      XsX..X.X
      Xks..X.X
      XsPb+k.X
      XXXXXXXX
  - name: a lock blocks the player
    commands: [RIGHT, RIGHT, RIGHT, tick, DOWN, DOWN, DOWN, tick, RIGHT, tick, draw]
    expect: |
      XXXXXXXX
      X....X.X
      XsXb.X.X
      Xks+.X.X
      Xs++Pk.X
      XXXXXXXX
  - name: the key opens its lock
    commands: [RIGHT, tick 2, RIGHT, tick 2, RIGHT, tick 2, DOWN, tick 2, DOWN, tick 2, DOWN,
               tick 2, LEFT, tick 2, UP, tick 2, DOWN, tick 2, LEFT, tick 2, RIGHT, tick 2, UP,
               tick 2, LEFT, tick 2, LEFT, tick 2, draw]
    expect: |
      XXXXXXXX
      X....X.X
      XsX..X.X
      XP...X.X
      Xss.b..X
      XXXXXXXX
  - name: the whole solution
    commands: [RIGHT, tick 2, RIGHT, tick 2, RIGHT, tick 2, DOWN, tick 2, DOWN, tick 2, DOWN,
               tick 2, LEFT, tick 2, UP, tick 2, DOWN, tick 2, LEFT, tick 2, RIGHT, tick 2, UP,
               tick 2, LEFT, tick 2, LEFT, tick 2, RIGHT, tick 2, RIGHT, tick 2, DOWN, tick 2,
               RIGHT, tick 2, RIGHT, tick 2, draw]
    expect: |
      XXXXXXXX
      X....X.X
      X.X..X.X
      Xs...X.X
      Xss..PbX
      XXXXXXXX
  - name: the solution, played too fast
    commands: [RIGHT, tick, RIGHT, tick, RIGHT, tick, DOWN, tick, DOWN, tick, DOWN, tick, LEFT,
               tick, UP, tick, DOWN, tick, LEFT, tick, RIGHT, tick, UP, tick, LEFT, tick, LEFT,
               tick, RIGHT, tick, RIGHT, tick, DOWN, tick, RIGHT, tick, RIGHT, tick, draw]
    expect: |
      XXXXXXXX
      X....X.X
      XsX..X.X
      Xk...X.X
      XssPbk.X
      XXXXXXXX
generate:
  cases: 30
  seed: 1
  points: 4
