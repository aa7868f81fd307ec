"""Wrong: a digit in its right place is counted as a ball as well."""


def play(secret: int, guess: int) -> str:
    strikes = sum(one == other for one, other in zip(str(secret), str(guess)))
    balls = len(set(str(secret)) & set(str(guess)))
    counts = [(balls, "볼"), (strikes, "스트라이크")]
    return " ".join(f"{count}{word}" for count, word in counts if count) or "낫싱"
