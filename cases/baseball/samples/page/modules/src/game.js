/* global MissionUtils */

export class Game {
  #secret = '';

  constructor() {
    while (this.#secret.length < 3) {
      const digit = MissionUtils.Random.pickNumberInRange(1, 9);
      if (!this.#secret.includes(digit)) this.#secret += digit;
    }
  }

  static isValid(text) {
    return /^[1-9]{3}$/.test(text) && new Set(text).size === 3;
  }

  isWonBy(guess) {
    return guess === this.#secret;
  }

  hint(guess) {
    const count = { 볼: 0, 스트라이크: 0 };
    [...guess].forEach((digit, place) => {
      if (this.#secret[place] === digit) count.스트라이크 += 1;
      else if (this.#secret.includes(digit)) count.볼 += 1;
    });
    const said = Object.entries(count).filter(([, number]) => number > 0);
    return said.map(([word, number]) => number + word).join(' ') || '낫싱';
  }
}
