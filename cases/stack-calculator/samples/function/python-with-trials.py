"""A right solution under a name of its own, with global state and trials around it."""

CAPACITY = 8
stack: list[int] = []
registers: dict[str, int] = {}
outputs: list[int | str] = []


def push(value: int) -> None:
    if len(stack) == CAPACITY:
        outputs.append("OVERFLOW")
    else:
        stack.append(value)


def pop(register: str) -> None:
    if stack:
        registers[register] = stack.pop()
    else:
        outputs.append("EMPTY")


def combine(command: str) -> None:
    if len(registers) < 2:
        outputs.append("ERROR")
    elif command == "SWAP":
        registers.update(A=registers["B"], B=registers["A"])
    else:
        push(registers["A"] + (registers["B"] if command == "ADD" else -registers["B"]))


def run_machine(commands: list[str]) -> list[int | str]:
    for command in commands:
        if command in ("PUSH0", "PUSH1", "PUSH2"):
            push(int(command[-1]))
        elif command in ("POPA", "POPB"):
            pop(command[-1])
        elif command in ("ADD", "SUB", "SWAP"):
            combine(command)
        elif command == "PRINT":
            outputs.append(stack.pop() if stack else "EMPTY")
        else:
            outputs.append("UNKNOWN")
    return outputs


print("first trial")
print(run_machine(["PRINT", "PUSH0", "PRINT", "POPA"]))
