"""Knows only that an empty stack has nothing to print."""

import sys

for line in sys.stdin:
    if line == "PRINT\n":
        print("EMPTY")
