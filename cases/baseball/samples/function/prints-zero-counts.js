export default function BaseballGame() {
  this.play = function (secret, guess) {
    const count = { balls: 0, strikes: 0 };
    [...`${guess}`].forEach((digit, place) => {
      const found = `${secret}`.indexOf(digit);
      if (found >= 0) count[found === place ? 'strikes' : 'balls'] += 1;
    });
    return count.balls + count.strikes > 0 ? `${count.balls}볼 ${count.strikes}스트라이크` : '낫싱';
  };
}
