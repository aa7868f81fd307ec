import { Console, Random } from '@woowacourse/mission-utils';

export default class App {
  async play(secret = [1, 2, 3].map(() => String(Random.pickNumberInRange(1, 9)))) {
    const guess = [...(await Console.readLineAsync('> '))];
    const digits = new Set(guess.filter((digit) => '123456789'.includes(digit)));
    if (guess.length !== 3 || digits.size !== 3) throw new Error('[ERROR]');
    const strikes = secret.filter((digit, place) => guess[place] === digit).length;
    const balls = secret.filter((digit) => digits.has(digit)).length - strikes;
    const hint = `${balls}볼 ${strikes}스트라이크`.replace(/0\S+/g, '').trim();
    Console.print(hint || '낫싱');
    if (strikes < 3) await this.play(secret);
    else if ((await Console.readLineAsync('1 / 2 ')) === '1') await this.play();
  }
}
