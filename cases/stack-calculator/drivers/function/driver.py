"""With no `drive`, the entry gets the list of commands and what it returns is printed."""

ENTRY = ["stackCalculator", "solution", "calculation", "executeCommands", "calculator", "solve"]
