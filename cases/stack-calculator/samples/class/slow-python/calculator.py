"""Right until ADD or SUB meets a full stack: then it waits for room, for ever."""

import sys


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
        elif command in ("ADD", "SUB"):
            while len(stack) == 8:
                pass
            stack.append(held["A"] + (held["B"] if command == "ADD" else -held["B"]))
        elif len(stack) == 8:
            print("OVERFLOW")
        else:
            stack.append(int(command[4]))


program = [line.strip() for line in sys.stdin if line.strip()]
if len(program) > 100:
    print("TOO MANY COMMANDS")
else:
    run(program)
