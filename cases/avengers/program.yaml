version: 1
title: Avengers
exercise: avengers

cases:
  # Setting up
  - name: an empty board
    commands: [hp P A1, show C]
    expect: |
      0
      HP = 0
      받은 데미지 = 0
       |01|02|03|04|05|06|
      A|..|..|..|..|..|..|
      B|..|..|..|..|..|..|
      C|..|..|..|..|..|..|
      D|..|..|..|..|..|..|
      E|..|..|..|..|..|..|
       |01|02|03|04|05|06|
    hint: Both rulers start with a space.
  - name: every hero's HP
    commands:
      [place P UL A1, place P BW A2, place P HK A3, place P CA A4, place P IM A5, place P HE A6,
       place P TH B1, hp P A1, hp P A2, hp P A3, hp P A4, hp P A5, hp P A6, hp P B1]
    expect: [400, 400, 800, 700, 600, 500, 900]
  - name: a full team
    commands:
      [spawn P BW A1, spawn P IM A2, spawn P HK A5, spawn P UL B1, spawn P BW B4, spawn P TH D1,
       spawn P CA D3, spawn P UL D4, spawn P UL E4, spawn P HE E6, show P]
    expect: |
      HP = 5500
      받은 데미지 = 0
       |01|02|03|04|05|06|
      A|BW|IM|..|..|HK|..|
      B|UL|..|..|BW|..|..|
      C|..|..|..|..|..|..|
      D|TH|..|CA|UL|..|..|
      E|..|..|..|UL|..|HE|
       |01|02|03|04|05|06|
  - name: each side has its own board
    commands: [place P UL A1, place C TH A1, place P HK A1, spawn C HK A1, hp P A1, hp C A1]
    expect: [ERROR occupied, ERROR occupied, 400, 900]
  - name: place ignores the limits
    commands: [place P HK A1, place P HK A2, place P HK A3, place P HK A4, hp P A4]
    expect: [800]
  - name: the most of each hero
    commands:
      [spawn P UL A1, spawn P UL B1, spawn P UL C1, spawn P UL D1, spawn P HK A2, spawn P HK B2,
       spawn P BW A3, spawn P BW B3, spawn P BW C3, spawn P CA C4, spawn P CA D4, spawn P CA E4,
       spawn C IM A1, spawn C IM B1, spawn C IM C1, spawn C HE A2, spawn C HE B2, spawn C HE C2,
       spawn C TH A3, spawn C TH B3, spawn C TH C3]
    expect:
      [ERROR limit, ERROR limit, ERROR limit, ERROR limit, ERROR limit, ERROR limit, ERROR limit]
  - name: ten heroes a side
    commands:
      [spawn P BW A1, spawn P IM A2, spawn P HK A5, spawn P UL B1, spawn P BW B4, spawn P TH D1,
       spawn P CA D3, spawn P UL D4, spawn P UL E4, spawn P HE E6, spawn P TH C1, spawn C TH C1,
       hp C C1]
    expect: [ERROR limit, 900]
  - name: three heroes a row
    commands:
      [place C UL B1, spawn C UL B2, spawn C BW B3, spawn C TH B4, spawn C TH C4, hp C B4, hp C C4]
    expect: [ERROR row-full, 0, 900]
    hint: Heroes made by place count too.
  - name: a miss starts the game
    commands: [P UL->A1, spawn C UL A1, place C UL A1, hp C A1]
    expect: [MISS, ERROR started, 400]
  - name: the refusals of spawn, in order
    commands:
      [spawn P HK A1, spawn P UL A2, spawn P UL A3, spawn P HK A1, spawn P HK A4, C UL->A1,
       spawn P TH A4, P UL->A1, spawn P HK A1]
    expect: [ERROR occupied, ERROR limit, ERROR turn, ERROR row-full, MISS, ERROR started]
    hidden: true

  # Attacks
  - name: every hero's attack
    commands:
      [place P UL A1, place P BW A2, place P HK A3, place P CA A4, place P IM A5, place P HE A6,
       place P TH B1, place C TH C3, P UL->C3, hp C C3, C HE->E6, P BW->C3, hp C C3, C HE->E6,
       P HK->C3, hp C C3, C HE->E6, P CA->C3, hp C C3, C HE->E6, P IM->C3, hp C C3, C HE->E6,
       P HE->C3, hp C C3, C HE->E6, P TH->C3, hp C C3, C HE->E6]
    expect:
      [HIT(1), 860, MISS, HIT(2), 850, MISS, HIT(3), 800, MISS, HIT(4), 770, MISS, HIT(5), 730,
       MISS, HIT(6), 710, MISS, HIT(7), 660, MISS]
  - name: all of a kind strike, as one hit
    commands: [place P UL A1, place P UL C4, place P UL E6, place C HK B2, P UL->B2, hp C B2]
    expect: [HIT(1), 680]
    hint: Three Ultrons deal 3 times 40.
  - name: two ways to miss
    commands: [place P UL A1, place C TH B2, P TH->B2, C TH->B2, hp C B2]
    expect: [MISS, MISS, 900]
    hint: A hero that the attacker does not have cannot hit.
  - name: turns alternate
    commands: [C UL->A1, P UL->A1, P UL->A1, C UL->A1, "C ?", C A1->A2]
    expect: [ERROR turn, MISS, ERROR turn, MISS, ERROR turn, ERROR turn]
  - name: each side counts its own hits
    commands: [place P TH A1, place C TH A1, P TH->A1, C TH->A1, P TH->A2, C TH->A1, P TH->A1]
    expect: [HIT(1), HIT(1), MISS, HIT(2), HIT(2)]
  - name: a hero goes down, with no overkill
    commands:
      [place P TH A1, place P TH A2, place P TH A3, place P TH A4, place P TH A5, place C BW B2,
       place C HE C3, P TH->B2, C HE->E6, P TH->B2, show C]
    expect: |
      HIT(1)
      MISS
      HIT(2)
      DOWN BW
      HP = 500
      받은 데미지 = 400
       |01|02|03|04|05|06|
      A|..|..|..|..|..|..|
      B|..|..|..|..|..|..|
      C|..|..|HE|..|..|..|
      D|..|..|..|..|..|..|
      E|..|..|..|..|..|..|
       |01|02|03|04|05|06|
    hint: A hero with 150 HP left loses 150, however hard it is hit.
  - name: a fallen hero neither strikes nor is struck
    commands:
      [place P TH A1, place P TH A2, place P TH A3, place P TH A4, place P TH B1, place P TH B2,
       place P TH B3, place P TH B4, place C UL C3, P TH->C3, C UL->A1, P TH->C3, hp C C3]
    expect: [HIT(1), DOWN UL, MISS, MISS, 0]
  - name: one loss each is no win
    commands:
      [place P TH A1, place P TH A2, place P TH A3, place P TH A4, place P TH B1, place P TH B2,
       place P TH B3, place P TH B4, place C TH A1, place C TH A2, place C TH A3, place C TH A4,
       place C TH B1, place C TH B2, place C TH B3, place C TH B4, place P UL E1, place C BW E1,
       place P BW E2, P TH->E1, C TH->E1, P TH->E1, C TH->E2]
    expect: [HIT(1), DOWN BW, HIT(1), DOWN UL, MISS, HIT(2), DOWN BW, WINNER C]
  - name: after the win
    commands:
      [place P TH A1, place P TH A2, place P TH A3, place P TH A4, place P TH B1, place P TH B2,
       place P TH B3, place P TH B4, place C UL A1, place C UL A2, P TH->A1, C UL->E6, P TH->A2,
       C UL->A1, P TH->A1, "C ?", P A1->E1, spawn C UL A1, place C HK A1, hp C A1]
    expect:
      [HIT(1), DOWN UL, MISS, HIT(2), DOWN UL, WINNER P, ERROR game-over, ERROR game-over,
       ERROR game-over, ERROR game-over, ERROR started, 800]
  - name: a whole game
    commands:
      [spawn P BW A1, spawn P IM A2, spawn P HK A5, spawn P UL B1, spawn P BW B4, spawn P TH D1,
       spawn P CA D3, spawn P UL D4, spawn P UL E4, spawn P HE E6, spawn C UL A5, spawn C TH A6,
       spawn C BW B5, spawn C UL B6, spawn C HE C3, spawn C CA C4, spawn C UL C6, spawn C HE D2,
       spawn C IM D4, spawn C BW E6, P HK->B5, C HE->B2, P HK->B5, C HE->B2, P HK->B5, C HE->B2,
       P HK->B5, C HE->B2, P HK->B5, C HE->B2, P HK->B5, C HE->B2, P HK->B5, C HE->B2, P HK->B5,
       C HE->B2, P UL->D2, C HE->B2, P UL->D2, C HE->B2, P UL->D2, C HE->B2, P UL->D2, C HE->B2,
       P UL->D2]
    expect:
      [HIT(1), MISS, HIT(2), MISS, HIT(3), MISS, HIT(4), MISS, HIT(5), MISS, HIT(6), MISS, HIT(7),
       MISS, HIT(8), DOWN BW, MISS, HIT(9), MISS, HIT(10), MISS, HIT(11), MISS, HIT(12), MISS,
       HIT(13), DOWN HE, WINNER P]
    points: 2
    hidden: true

  # Moves
  - name: the fifth hit taken earns a move
    commands:
      [place P TH E6, place C BW A1, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6,
       P HE->E6, C BW->E6, P E6->E5, P HE->E6, C BW->E6, P E6->E5, hp P E5, hp P E6, P E5->E4,
       P HE->E6, C A1->A2]
    expect:
      [MISS, HIT(1), MISS, HIT(2), MISS, HIT(3), MISS, HIT(4), ERROR no-move, MISS, HIT(5), 850, 0,
       ERROR no-move, MISS, ERROR no-move]
    hint: The side that is hit earns the move, keeps its turn, and its hero keeps its HP.
  - name: a refused move is not spent
    commands:
      [P A1->A1, place P TH E6, place C BW A1, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6,
       C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6, place P UL A1, P B2->A1, P A1->E6,
       P A1->A1, P A1->B1, P A1->A6, hp P A6]
    expect:
      [ERROR no-move, MISS, HIT(1), MISS, HIT(2), MISS, HIT(3), MISS, HIT(4), MISS, HIT(5),
       ERROR empty, ERROR occupied, ERROR occupied, ERROR reach, 400]
  - name: a jump into a full row
    commands:
      [place P TH E6, place C BW A1, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6,
       P HE->E6, C BW->E6, P HE->E6, C BW->E6, place P UL A1, place P UL A2, place P UL A3,
       place P HE C6, P E6->A6, show P]
    expect: |
      MISS
      HIT(1)
      MISS
      HIT(2)
      MISS
      HIT(3)
      MISS
      HIT(4)
      MISS
      HIT(5)
      HP = 2550
      받은 데미지 = 50
       |01|02|03|04|05|06|
      A|UL|UL|UL|..|..|TH|
      B|..|..|..|..|..|..|
      C|..|..|..|..|..|HE|
      D|..|..|..|..|..|..|
      E|..|..|..|..|..|..|
       |01|02|03|04|05|06|
  - name: what each hero cannot do
    commands:
      [place P TH E6, place C BW A1, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6,
       P HE->E6, C BW->E6, P HE->E6, C BW->E6, place P UL A1, place P BW A2, place P HK A3,
       place P CA A4, place P IM A5, place P HE A6, P A1->B1, P A2->B3, P A2->C2, P A3->B4,
       P A4->B5, P A5->B5, P A6->B6, P E6->C5]
    expect:
      [MISS, HIT(1), MISS, HIT(2), MISS, HIT(3), MISS, HIT(4), MISS, HIT(5), ERROR reach,
       ERROR reach, ERROR reach, ERROR reach, ERROR reach, ERROR reach, ERROR reach, ERROR reach]
  - name: moves add up
    commands:
      [place P TH E6, place C BW A1, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6,
       P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6,
       C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P E6->A2, P A2->A1, P A1->B1, hp P A1]
    expect:
      [MISS, HIT(1), MISS, HIT(2), MISS, HIT(3), MISS, HIT(4), MISS, HIT(5), MISS, HIT(6), MISS,
       HIT(7), MISS, HIT(8), MISS, HIT(9), MISS, HIT(10), ERROR no-move, 800]
  - name: what each hero can do
    commands:
      [place P TH E6, place C BW A1, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6,
       P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6,
       C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6,
       P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6,
       C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6,
       P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6, P HE->E6, C BW->E6,
       place P BW A1, place P HK A2, place P CA A3, place P IM A5, P A1->B1, P A2->E2, P A3->D3,
       P D3->D6, P A5->E1, show P]
    expect: |
      MISS
      HIT(1)
      MISS
      HIT(2)
      MISS
      HIT(3)
      MISS
      HIT(4)
      MISS
      HIT(5)
      MISS
      HIT(6)
      MISS
      HIT(7)
      MISS
      HIT(8)
      MISS
      HIT(9)
      MISS
      HIT(10)
      MISS
      HIT(11)
      MISS
      HIT(12)
      MISS
      HIT(13)
      MISS
      HIT(14)
      MISS
      HIT(15)
      MISS
      HIT(16)
      MISS
      HIT(17)
      MISS
      HIT(18)
      MISS
      HIT(19)
      MISS
      HIT(20)
      MISS
      HIT(21)
      MISS
      HIT(22)
      MISS
      HIT(23)
      MISS
      HIT(24)
      MISS
      HIT(25)
      HP = 3150
      받은 데미지 = 250
       |01|02|03|04|05|06|
      A|..|..|..|..|..|..|
      B|BW|..|..|..|..|..|
      C|..|..|..|..|..|..|
      D|..|..|..|..|..|CA|
      E|IM|HK|..|..|..|TH|
       |01|02|03|04|05|06|
    points: 2
    hidden: true

  # Peeking
  - name: the fullest row, once a side
    commands:
      [place C UL A1, place C UL D1, place C UL D2, place P TH E1, "P ?", "P ?", P UL->A1, "C ?"]
    expect: [ROW D, ERROR used, MISS, ROW E]
  - name: the first row on a tie
    commands: [place C UL E1, place C TH B6, "P ?", P UL->A1, "C ?"]
    expect: [ROW B, MISS, ROW A]
  - name: only living heroes count
    commands:
      [place P TH A1, place P TH A2, place P TH A3, place P TH A4, place P TH B1, place P TH B2,
       place P TH B3, place P TH B4, place C UL A1, place C UL C1, P TH->A1, C HE->A1, "P ?"]
    expect: [HIT(1), DOWN UL, MISS, ROW C]
    hidden: true

  # Dealt boards
  - name: three dealt Ultrons strike a Thor
    seed: 42
    commands: [P UL->E5, hp C E5]
    expect: [HIT(1), 780]
  - name: a dealt side is full
    seed: 42
    commands: [spawn P HE A1]
    expect: [ERROR limit]

  # Reading commands
  - name: names that do not exist
    commands:
      [hp P F1, hp P A7, hp P A0, hp P A01, hp P a1, show X, place P XX A1, P ul->A1, P F1->A1]
    expect:
      [ERROR input, ERROR input, ERROR input, ERROR input, ERROR input, ERROR input, ERROR input,
       ERROR input, ERROR input]
  - name: lines that are no command
    commands: [P UL -> A1, "P  ?", "P\t?", "P ??", P UL->BW, show, show P C, SHOW P, P]
    expect:
      [ERROR input, ERROR input, ERROR input, ERROR input, ERROR input, ERROR input, ERROR input,
       ERROR input, ERROR input]
    hint: Words are separated by exactly one space, and -> has none beside it.
  - name: form comes before the turn
    commands: [C UL->F1, P UL->F1, P UL->A1]
    expect: [ERROR input, ERROR input, MISS]
  - name: padding and blank lines
    commands: ["  place P UL A1", "", "\thp P A1 ", " ", "P ?\r"]
    expect: [400, ROW A]

generate:
  cases: 200
  seed: 1
  points: 10
