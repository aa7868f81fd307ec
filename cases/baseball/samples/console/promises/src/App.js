import { Console } from '@woowacourse/mission-utils';
import { drawSecret, hintFor, parseGuess } from './rules';

class App {
  async play() {
    Console.print('숫자 야구 게임을 시작합니다.');
    do {
      await this.playRound(drawSecret());
    } while (await this.wantsAnother());
  }

  async playRound(secret) {
    let hint;
    while (hint !== '3스트라이크') {
      hint = hintFor(secret, parseGuess(await Console.readLineAsync('숫자를 입력해주세요 : ')));
      Console.print(hint);
    }
    Console.print('3개의 숫자를 모두 맞히셨습니다! 게임 종료');
  }

  async wantsAnother() {
    const question = '게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.\n';
    return (await Console.readLineAsync(question)) === '1';
  }
}

const app = new App();
app.play();

export default App;
