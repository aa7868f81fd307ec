const { Console, Random } = require('@woowacourse/mission-utils');

class App {
  play() {
    this.secret = Random.pickUniqueNumbersInRange(1, 9, 3).join('');
    this.ask();
  }

  ask() {
    Console.readLine('숫자를 입력해주세요 : ', (guess) => {
      if (!/^(?!.*(.).*\1)[1-9]{3}$/.test(guess)) throw new Error('잘못된 입력입니다.');
      Console.print(this.hint(guess));
      if (guess === this.secret) this.offerAnother();
      else this.ask();
    });
  }

  hint(guess) {
    const shared = [...guess].filter((digit) => this.secret.includes(digit));
    const strikes = shared.filter((digit) => this.secret.indexOf(digit) === guess.indexOf(digit));
    const words = [];
    if (shared.length > strikes.length) words.push(`${shared.length - strikes.length}볼`);
    if (strikes.length > 0) words.push(`${strikes.length}스트라이크`);
    return words.join(' ') || '낫싱';
  }

  offerAnother() {
    Console.readLine('새로 시작하려면 1, 종료하려면 2 : ', (answer) => {
      if (answer === '1') this.play();
      else Console.close();
    });
  }
}

module.exports = App;
