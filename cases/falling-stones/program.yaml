version: 1
title: Falling stones
exercise: falling-stones
cases:
  # Looking at a level
  - name: the first level
    commands: [show, solved]
    expect: |
      XXXXXXXX
      XP.++X.X
      XsXb+X.X
      Xks++X.X
      Xs+++K.X
      XXXXXXXX
      NO
  - name: draw hides falls and locks
    commands: [map XXXXXXX/XPSBKQX/XsbkqXX/XXXXXXX, draw]
    expect: |
      XXXXXXX
      XPsbkqX
      XsbkqXX
      XXXXXXX
  - name: a level loads as it is written
    commands: [map XXXX/XPsX/XS.X/XXXX, show]
    expect: |
      XXXX
      XPsX
      XS.X
      XXXX
    hint: Gravity acts only in a frame.

  # Walking
  - name: an input waits for the next frame
    commands: [map XXXX/XP.X/XXXX, RIGHT, show, tick, show]
    expect: |
      XXXX
      XP.X
      XXXX
      XXXX
      X.PX
      XXXX
  - name: digging leaves air behind
    commands: [map XXXX/XP+X/X++X/XXXX, RIGHT, tick, DOWN, tick, LEFT, tick, UP, tick, show]
    expect: |
      XXXX
      XP.X
      X..X
      XXXX
  - name: walls and locks block
    commands: [map XXXXX/XKPQX/XXXXX, LEFT, tick, RIGHT, tick, UP, tick, DOWN, tick, show]
    expect: |
      XXXXX
      XKPQX
      XXXXX
  - name: the newest input comes first
    commands: [map XXXX/XP+X/X++X/XXXX, RIGHT, DOWN, tick, show]
    expect: |
      XXXX
      X.+X
      X.PX
      XXXX
    hint: One frame applies all queued inputs, newest first.
  - name: an input is used once
    commands: [map XXXXXX/XP...X/XXXXXX, RIGHT, tick 3, show]
    expect: |
      XXXXXX
      X.P..X
      XXXXXX
    hidden: true
  - name: a key opens all its locks, and no others
    commands: [map XXXXXX/XPkKQX/XKqXKX/XXXXXX, RIGHT, tick, show]
    expect: |
      XXXXXX
      X.P.QX
      X.qX.X
      XXXXXX
  - name: the other key
    commands: [map XXXXXX/XqPKQX/XQkXXX/XXXXXX, LEFT, tick, show]
    expect: |
      XXXXXX
      XP.K.X
      X.kXXX
      XXXXXX
    hidden: true

  # Pushing
  - name: push a stone right and a box left
    commands: [map XXXXXXX/X.bPs.X/XXXXXXX, RIGHT, tick, LEFT, tick, LEFT, tick, show]
    expect: |
      XXXXXXX
      XbP..sX
      XXXXXXX
  - name: a push needs air beyond
    commands: [map XXXXXXX/X+sPbsX/XXXXXXX, LEFT, tick, RIGHT, tick, show]
    expect: |
      XXXXXXX
      X+sPbsX
      XXXXXXX
  - name: two in a row cannot be pushed
    commands: [map XXXXXX/XPss.X/XXXXXX, RIGHT, tick, show]
    expect: |
      XXXXXX
      XPss.X
      XXXXXX
    hidden: true
  - name: no push up or down
    commands: [map XXX/X.X/XsX/XPX/XbX/X.X/XXX, DOWN, UP, tick, show]
    expect: |
      XXX
      X.X
      XsX
      XPX
      X.X
      XBX
      XXX
  - name: no push with air underneath
    commands: [map XXXXX/XPs.X/XX.XX/XXXXX, RIGHT, tick, show]
    expect: |
      XXXXX
      XP..X
      XXSXX
      XXXXX
    hint: Look under the stone where it is before the push.
  - name: no push until it has come to rest
    commands: [map XXXXX/XPS.X/XXXXX, RIGHT, tick, show, RIGHT, tick, show]
    expect: |
      XXXXX
      XPs.X
      XXXXX
      XXXXX
      X.PsX
      XXXXX
  - name: pushed over an edge, it drops in the same frame
    commands: [map XXXXX/XPb.X/X++.X/XXXXX, RIGHT, tick, show, solved]
    expect: |
      XXXXX
      X.P.X
      X++BX
      XXXXX
      YES
    hint: A falling box counts for solved.

  # Gravity
  - name: one cell a frame, and rest a frame later
    commands: [map XXXX/XPsX/XX.X/XX.X/XXXX, tick, show, tick, show, tick, show]
    expect: |
      XXXX
      XP.X
      XXSX
      XX.X
      XXXX
      XXXX
      XP.X
      XX.X
      XXSX
      XXXX
      XXXX
      XP.X
      XX.X
      XXsX
      XXXX
  - name: a pile falls together
    commands: [map XXXX/XPbX/XXsX/XX.X/XXXX, tick, show]
    expect: |
      XXXX
      XP.X
      XXBX
      XXSX
      XXXX
    hint: Go from the bottom row up.
  - name: nothing is crushed
    commands: [map XXXXXX/XSBSBX/XP+kKX/XXXXXX, tick, show]
    expect: |
      XXXXXX
      XsbsbX
      XP+kKX
      XXXXXX
  - name: nothing else falls
    commands: [map XXXXXX/XP+kQX/X....X/XXXXXX, tick 5, show]
    expect: |
      XXXXXX
      XP+kQX
      X....X
      XXXXXX
    hidden: true
  - name: a stone follows the player down
    commands: [map XXX/XsX/XPX/X+X/XXX, DOWN, tick, show]
    expect: |
      XXX
      X.X
      XSX
      XPX
      XXX
  - name: gravity acts once however many inputs
    commands: [map XXXXX/XP.sX/XXX.X/XXX.X/XXXXX, UP, RIGHT, tick, show]
    expect: |
      XXXXX
      X.P.X
      XXXSX
      XXX.X
      XXXXX
    hidden: true
  - name: several frames at once
    commands: [map XXXX/XPbX/XX.X/XX.X/XX.X/XXXX, tick 2, solved, tick 1, solved, tick 999, solved]
    expect: [NO, YES, YES]

  # Solving
  - name: only a box solves, and only in the corner
    commands: [map XXXXX/XP.bX/X.bsX/XXXXX, solved]
    expect: [NO]
  - name: the first level can be solved
    commands: [RIGHT, tick 2, RIGHT, tick 2, RIGHT, tick 2, DOWN, tick 2, DOWN, tick 2, DOWN,
               tick 2, LEFT, tick 2, UP, tick 2, DOWN, tick 2, LEFT, tick 2, RIGHT, tick 2, UP,
               tick 2, LEFT, tick 2, LEFT, tick 2, RIGHT, tick 2, RIGHT, tick 2, DOWN, tick 2,
               RIGHT, tick 2, RIGHT, tick 2, solved]
    expect: [YES]
  - name: the same moves in haste fail
    commands: [RIGHT, tick, RIGHT, tick, RIGHT, tick, DOWN, tick, DOWN, tick, DOWN, tick, LEFT,
               tick, UP, tick, DOWN, tick, LEFT, tick, RIGHT, tick, UP, tick, LEFT, tick, LEFT,
               tick, RIGHT, tick, RIGHT, tick, DOWN, tick, RIGHT, tick, RIGHT, tick, solved]
    expect: [NO]
    hidden: true

  # Loading levels
  - name: a new level drops queued inputs
    commands: [RIGHT, map XXXX/XP.X/XXXX, tick, show]
    expect: |
      XXXX
      XP.X
      XXXX
  - name: a refused level changes nothing
    commands: [map XXXX/XP.X/XXXX, RIGHT, map XXXX/X..X/XXXX, tick, show]
    expect: |
      ERROR map
      XXXX
      X.PX
      XXXX
  - name: a level has one player and known tiles
    commands: [map XXXX/XPPX/XXXX, "map XXXX/XP#X/XXXX", map XXX/XpX/XXX]
    expect: [ERROR map, ERROR map, ERROR map]
  - name: a level is a rectangle
    commands: [map XXXX/XPX/XXXX, map XXX/XPX/XXXX, "map XXX/XPX/XXX/"]
    expect: [ERROR map, ERROR map, ERROR map]
  - name: a level has a wall all round
    commands: [map X.X/XPX/XXX, map XXX/XPX/X.X, map XXX/.PX/XXX, map XXX/XP./XXX, map XXX/XPX/XX.]
    expect: [ERROR map, ERROR map, ERROR map, ERROR map, ERROR map]
  - name: 64 rows fit, and 65 do not
    commands: [map XXX/XPX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XbX/XXX,
               map XXX/XPX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX/XXX,
               solved]
    expect: [ERROR map, YES]
    hidden: true
  - name: 64 columns fit, and 65 do not
    commands: [map XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX/XP............................................................bX/XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX,
               map XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX/XP..............................................................X/XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX,
               solved]
    expect: [ERROR map, YES]
    hidden: true

  # Reading commands
  - name: map takes exactly one word
    commands: [map, map XXX XPX XXX, "map  XXX/XPX/XXX"]
    expect: [ERROR input, ERROR input, ERROR input]
  - name: frame counts out of range or misspelt
    commands: [tick 0, tick 1000, tick 01, tick -1, tick +1, tick x, tick 1 1]
    expect: [ERROR input, ERROR input, ERROR input, ERROR input, ERROR input, ERROR input,
             ERROR input]
  - name: unknown commands
    commands: [left, TICK, RIGHT 2, show all, jump]
    expect: [ERROR input, ERROR input, ERROR input, ERROR input, ERROR input]
  - name: padding and blank lines are ignored
    commands: ["\tmap XXXX/XPbX/XXXX ", "", " ", "  solved\r"]
    expect: [YES]

  # Dealt levels
  - name: fetch the key, then push the box down the shaft
    seed: 42  # the key is four cells below the player; the box has five to fall
    commands: [DOWN, DOWN, DOWN, DOWN, tick, UP, UP, UP, UP, tick, RIGHT, RIGHT, RIGHT, RIGHT,
               RIGHT, tick 4, solved, tick, solved]
    expect: [NO, YES]

generate:
  cases: 200
  seed: 1
  points: 5
