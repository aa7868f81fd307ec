"""The stack calculator."""

import sys

PUSHES = {"PUSH0": 0, "PUSH1": 1, "PUSH2": 2}
POPS = {"POPA": "A", "POPB": "B"}

stack: list[int] = []
registers: dict[str, int] = {}


def push(value: int) -> None:
    if len(stack) == 8:
        print("OVERFLOW")
    else:
        stack.append(value)


def run(command: str) -> None:
    if command in PUSHES:
        push(PUSHES[command])
    elif command in ("POPA", "POPB", "PRINT") and not stack:
        print("EMPTY")
    elif command in POPS:
        registers[POPS[command]] = stack.pop()
    elif command == "PRINT":
        print(stack.pop())
    elif command not in ("ADD", "SUB", "SWAP"):
        print("UNKNOWN")
    elif "A" not in registers or "B" not in registers:
        print("ERROR")
    elif command == "ADD":
        push(registers["A"] + registers["B"])
    elif command == "SUB":
        push(registers["A"] - registers["B"])
    else:
        registers["A"], registers["B"] = registers["B"], registers["A"]


def main() -> None:
    lines = [line.strip(" \t\r\n") for line in sys.stdin]
    commands = [line for line in lines if line]
    if len(commands) > 100:
        print("TOO MANY COMMANDS")
        return
    for command in commands:
        run(command)


main()
