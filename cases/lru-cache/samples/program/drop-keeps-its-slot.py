"""Wrong: after a drop the cache holds one key fewer. Only a generated case shows it."""

import sys

slots = 3
order: list[str] = []
values: dict[str, str] = {}
for line in sys.stdin:
    command, *arguments = line.split()
    if command == "keys":
        print(" ".join(order) or "empty")
        continue
    key = arguments[0]
    if command != "put" and key not in order:
        print("miss")
        continue
    if command != "peek":
        order = [other for other in order if other != key]
    if command in ("put", "get"):
        order.insert(0, key)
    if command == "put":
        values[key] = arguments[1]
        if len(order) > slots:
            print("evicted", order.pop())
    elif command == "drop":
        slots -= 1
    else:
        print(values[key])
