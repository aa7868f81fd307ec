"""Wrong: a register that holds 0 is taken to be unset."""


class StackCalculator:
    def __init__(self) -> None:
        self.stack: list[int] = []
        self.registers = {"A": 0, "B": 0}

    def execute_commands(self, commands: list[str]) -> list[str]:
        return [line for line in map(self.step, commands) if line]

    def step(self, command: str) -> str:
        a, b = self.registers["A"], self.registers["B"]
        pushed = {"PUSH0": 0, "PUSH1": 1, "PUSH2": 2, "ADD": a + b, "SUB": a - b}
        if command in ("ADD", "SUB", "SWAP") and not (a and b):
            return "ERROR"
        if command == "SWAP":
            self.registers = {"A": b, "B": a}
        elif command in pushed:
            if len(self.stack) == 8:
                return "OVERFLOW"
            self.stack.append(pushed[command])
        elif command not in ("POPA", "POPB", "PRINT"):
            return "UNKNOWN"
        elif not self.stack:
            return "EMPTY"
        elif command == "PRINT":
            return str(self.stack.pop())
        else:
            self.registers[command[-1]] = self.stack.pop()
        return ""
