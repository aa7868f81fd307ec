"""Falling stones."""

import re
import sys

FIRST_LEVEL = "XXXXXXXX/XP.++X.X/XsXb+X.X/Xks++X.X/Xs+++K.X/XXXXXXXX"
STEPS = {"LEFT": (0, -1), "RIGHT": (0, 1), "UP": (-1, 0), "DOWN": (1, 0)}

Grid = list[list[str]]


def is_level(text: str) -> bool:
    rows = text.split("/")
    if len(rows) > 64 or len(rows[0]) > 64 or any(len(row) != len(rows[0]) for row in rows):
        return False
    if text.count("P") != 1 or any(tile not in ".+XPsbSBkqKQ/" for tile in text):
        return False
    border = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    return all(tile == "X" for tile in border)


def load(text: str) -> Grid:
    return [list(row) for row in text.split("/")]


def move(grid: Grid, down: int, right: int) -> None:
    y, x = next((y, row.index("P")) for y, row in enumerate(grid) if "P" in row)
    tile = grid[y + down][x + right]
    if tile in "sb":
        if down != 0 or grid[y][x + 2 * right] != "." or grid[y + 1][x + right] == ".":
            return
        grid[y][x + 2 * right] = tile
    elif tile in "kq":
        for row in grid:
            row[:] = ["." if other == tile.upper() else other for other in row]
    elif tile not in ".+":
        return
    grid[y][x] = "."
    grid[y + down][x + right] = "P"


def fall(grid: Grid) -> None:
    for y in range(len(grid) - 2, 0, -1):
        for x, tile in enumerate(grid[y]):
            if tile in "sbSB" and grid[y + 1][x] == ".":
                grid[y + 1][x] = tile.upper()
                grid[y][x] = "."
            elif tile in "SB":
                grid[y][x] = tile.lower()


def tick(grid: Grid, inputs: list[str], frames: int) -> None:
    for _ in range(frames):
        while inputs:
            move(grid, *STEPS[inputs.pop()])
        fall(grid)


def main() -> None:
    grid = load(FIRST_LEVEL)
    inputs: list[str] = []
    for raw in sys.stdin:
        line = raw.strip(" \t\r\n")
        words = line.split(" ")
        if line in STEPS:
            inputs.append(line)
        elif line == "tick":
            tick(grid, inputs, 1)
        elif re.fullmatch("tick [1-9][0-9]*", line) and int(words[1]) <= 999:
            tick(grid, inputs, int(words[1]))
        elif line in ("show", "draw"):
            picture = "\n".join("".join(row) for row in grid)
            print(picture if line == "show" else picture.translate(str.maketrans("SBKQ", "sbkq")))
        elif line == "solved":
            print("YES" if grid[-2][-2] in "bB" else "NO")
        elif words[0] == "map" and len(words) == 2:
            if is_level(words[1]):
                grid = load(words[1])
                inputs.clear()
            else:
                print("ERROR map")
        elif line:
            print("ERROR input")


main()
