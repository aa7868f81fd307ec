"""Unfinished: it draws every piece as a straight bar, and has no board."""

import sys

for line in sys.stdin:
    words = line.split()
    if len(words) == 4 and words[0] == "shape":
        between = "/" if words[2] in ("1", "3") else ""
        print(between.join("X" * int(words[1][0])))
