"""A right solution, with its own words for a win."""


class BaseballGame:
    def play(self, secret: int, guess: int) -> str:
        strikes = sum(one == other for one, other in zip(str(secret), str(guess)))
        balls = len(set(str(secret)) & set(str(guess))) - strikes
        if strikes == 3:
            return "정답을 맞추셨습니다!"
        counts = [(balls, "볼"), (strikes, "스트라이크")]
        return " ".join(f"{count}{word}" for count, word in counts if count) or "낫싱"


if __name__ == "__main__":
    print(BaseballGame().play(123, 456))
