"""Unfinished: it keeps no heroes, so every cell is empty and every attack misses."""

import sys

for line in sys.stdin:
    if line.startswith("hp "):
        print(0)
    elif "->" in line:
        print("MISS")
