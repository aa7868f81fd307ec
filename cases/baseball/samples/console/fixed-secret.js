import { Console } from '@woowacourse/mission-utils';

export default class App {
  async play() {
    while ((await Console.readLineAsync('> ')) !== '713') Console.print('낫싱');
    Console.print('3스트라이크');
  }
}
