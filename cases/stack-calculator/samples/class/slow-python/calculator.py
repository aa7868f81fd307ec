"""Right, but it adds by counting, which takes too long once the values are large."""

import sys


def count_on(start: int, steps: int) -> int:
    for _ in range(abs(steps)):
        start += 1 if steps > 0 else -1
    return start


def run(commands: list[str]) -> None:
    stack: list[int] = []
    held: dict[str, int] = {}
    for command in commands:
        if command in ("POPA", "POPB", "PRINT") and not stack:
            print("EMPTY")
        elif command == "PRINT":
            print(stack.pop())
        elif command in ("POPA", "POPB"):
            held[command[3]] = stack.pop()
        elif command in ("ADD", "SUB", "SWAP") and len(held) < 2:
            print("ERROR")
        elif command == "SWAP":
            held = {"A": held["B"], "B": held["A"]}
        elif command not in ("PUSH0", "PUSH1", "PUSH2", "ADD", "SUB"):
            print("UNKNOWN")
        elif len(stack) == 8:
            print("OVERFLOW")
        elif command.startswith("PUSH"):
            stack.append(int(command[4]))
        else:
            stack.append(count_on(held["A"], held["B"] if command == "ADD" else -held["B"]))


program = [line.strip() for line in sys.stdin if line.strip()]
if len(program) > 100:
    print("TOO MANY COMMANDS")
else:
    run(program)
