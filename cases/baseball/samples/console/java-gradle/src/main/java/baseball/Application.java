package baseball;

import baseball.domain.Digits;
import camp.nextstep.edu.missionutils.Console;

public class Application {
  public static void main(String[] arguments) {
    System.out.println("숫자 야구 게임을 시작합니다.");
    do {
      playUntilWon(Digits.random());
      System.out.println("3개의 숫자를 모두 맞히셨습니다! 게임 종료");
      System.out.println("게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.");
    } while ("1".equals(Console.readLine()));
  }

  private static void playUntilWon(Digits secret) {
    String hint;
    do {
      System.out.print("숫자를 입력해주세요 : ");
      hint = secret.hintFor(new Digits(Console.readLine()));
      System.out.println(hint);
    } while (!"3스트라이크".equals(hint));
  }
}
