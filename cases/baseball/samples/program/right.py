"""Number baseball."""

import sys


def is_number(text: str) -> bool:
    return len(text) == 3 and len(set(text)) == 3 and all("1" <= c <= "9" for c in text)


def hint(secret: str, guess: str) -> str:
    strikes = sum(secret[place] == guess[place] for place in range(3))
    balls = sum(digit in secret for digit in guess) - strikes
    parts = []
    if balls > 0:
        parts.append(f"{balls}볼")
    if strikes > 0:
        parts.append(f"{strikes}스트라이크")
    return " ".join(parts) or "낫싱"


def main() -> None:
    secret = None
    for line in sys.stdin:
        words = line.strip(" \t\r\n").split(" ")
        if words == [""]:
            continue
        if len(words) != 2 or words[0] not in ("secret", "guess") or not is_number(words[1]):
            print("ERROR input")
        elif words[0] == "secret":
            secret = words[1]
        elif secret is None:
            print("ERROR no-game")
        else:
            print(hint(secret, words[1]))
            if words[1] == secret:
                secret = None


main()
