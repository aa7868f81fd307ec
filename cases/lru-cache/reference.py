"""A cache of three values, as README.md describes it."""

import sys

CAPACITY = 3

# A dict keeps its keys in order of insertion, so the least recently used one comes first.
cache: dict[str, str] = {}
for line in sys.stdin:
    match line.split():
        case ["put", key, value]:
            cache.pop(key, None)
            cache[key] = value
            if len(cache) > CAPACITY:
                oldest = next(iter(cache))
                del cache[oldest]
                print("evicted", oldest)
        case ["get" | "peek" | "drop", key] if key not in cache:
            print("miss")
        case ["get", key]:
            cache[key] = cache.pop(key)
            print(cache[key])
        case ["peek", key]:
            print(cache[key])
        case ["drop", key]:
            del cache[key]
        case ["keys"]:
            print(" ".join(reversed(cache)) or "empty")
