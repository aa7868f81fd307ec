"""A plain Blokus referee: lists for the board, and every placement tried in turn."""

import sys

PIECES = {
    "50": "XXXXX",
    "51": "XXX/X../X..",
    "52": ".X./XXX/.X.",
    "53": "..X/.XX/XX.",
    "54": "X../XXX/.X.",
    "55": "XXX/.X./.X.",
    "56": "XXXX/X...",
    "57": "..X/XXX/X..",
    "58": "X./XX/XX",
    "59": "XX../.XXX",
    "5a": "XX/X./XX",
    "5b": ".X../XXXX",
    "40": "XXXX",
    "41": "XXX/X..",
    "42": "XXX/.X.",
    "43": "XX./.XX",
    "44": "XX/XX",
    "30": "XXX",
    "31": "XX/X.",
    "20": "XX",
    "10": "X",
}
CORNERS = {"0": (0, 0), "1": (0, 19), "2": (19, 19), "3": (19, 0)}
EDGES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
COORDINATES = [str(number) for number in range(20)]
ORIENTATION = [list(PIECES), ["0", "1", "2", "3"], ["0", "1"]]
ARGUMENTS: dict[str, list[list[str]]] = {
    "shape": ORIENTATION,
    "place": [list(CORNERS), *ORIENTATION, COORDINATES, COORDINATES],
    "moves": [list(CORNERS)],
    "score": [list(CORNERS)],
    "show": [],
}

Cells = list[tuple[int, int]]

board = [["."] * 20 for _ in range(20)]
placed: dict[str, list[str]] = {player: [] for player in CORNERS}


def shape(piece: str, turns: int, flip: int) -> list[str]:
    rows = PIECES[piece].split("/")
    for _ in range(turns):
        rows = ["".join(column) for column in zip(*rows[::-1])]
    return rows[::-1] if flip == 1 else rows


def squares(rows: list[str]) -> Cells:
    return [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "X"]


def touches(player: str, cells: Cells, steps: Cells) -> bool:
    for r, c in cells:
        for down, right in steps:
            if 0 <= r + down < 20 and 0 <= c + right < 20 and board[r + down][c + right] == player:
                return True
    return False


def refusal(player: str, piece: str, cells: Cells) -> str:
    if piece in placed[player]:
        return "used"
    if any(r > 19 or c > 19 for r, c in cells):
        return "bounds"
    if any(board[r][c] != "." for r, c in cells):
        return "overlap"
    if not placed[player] and CORNERS[player] not in cells:
        return "first-move"
    if touches(player, cells, EDGES):
        return "edge"
    if placed[player] and not touches(player, cells, DIAGONALS):
        return "no-corner"
    return ""


def place(player: str, piece: str, turns: int, flip: int, row: int, column: int) -> None:
    cells = [(row + r, column + c) for r, c in squares(shape(piece, turns, flip))]
    reason = refusal(player, piece, cells)
    if reason:
        print("ERROR " + reason)
        return
    for r, c in cells:
        board[r][c] = player
    placed[player].append(piece)


def moves(player: str) -> int:
    count = 0
    for piece in PIECES:
        shapes = {tuple(squares(shape(piece, t, f))) for t in range(4) for f in range(2)}
        for offsets in shapes:
            for row in range(20):
                for column in range(20):
                    if not refusal(player, piece, [(row + r, column + c) for r, c in offsets]):
                        count += 1
    return count


def score(player: str) -> int:
    points = sum(int(piece[0]) for piece in placed[player])
    if len(placed[player]) == 21:
        points += 15
        if placed[player][-1] == "10":
            points += 5
    return points


def well_formed(verb: str, words: list[str]) -> bool:
    if verb not in ARGUMENTS or len(words) != len(ARGUMENTS[verb]):
        return False
    return all(word in choices for word, choices in zip(words, ARGUMENTS[verb]))


def run(line: str) -> None:
    verb, *words = line.split(" ")
    if not well_formed(verb, words):
        print("ERROR input")
    elif verb == "shape":
        print("/".join(shape(words[0], int(words[1]), int(words[2]))))
    elif verb == "place":
        place(words[0], words[1], *map(int, words[2:]))
    elif verb == "moves":
        print(moves(words[0]))
    elif verb == "score":
        print(score(words[0]))
    else:
        print("\n".join("".join(row) for row in board))


for typed in sys.stdin:
    command = typed.strip(" \t\r\n")
    if command:
        run(command)
