import camp.nextstep.edu.missionutils.Randoms;
import java.util.Scanner;

/** Wrong: a digit that is drawn twice is in the secret twice. */
public class JavaKeepsRepeats {
  public static void main(String[] arguments) {
    Scanner keyboard = new Scanner(System.in);
    do {
      int[] secret = {draw(), draw(), draw()};
      int strikes = 0;
      while (strikes < 3) {
        strikes = answer(secret, keyboard.nextLine());
      }
    } while ("1".equals(keyboard.nextLine()));
    System.exit(0);
  }

  private static int draw() {
    return Randoms.pickNumberInRange(1, 9);
  }

  private static int answer(int[] secret, String guess) {
    if (!guess.matches("(?!.*(.).*\\1)[1-9]{3}")) {
      throw new IllegalArgumentException(guess);
    }
    int[] counts = new int[3];
    for (int place = 0; place < 3; place++) {
      int found = guess.indexOf('0' + secret[place]);
      counts[found < 0 ? 0 : found == place ? 2 : 1]++;
    }
    System.out.print(counts[0] == 3 ? "낫싱" : "");
    System.out.print(counts[1] > 0 ? counts[1] + "볼 " : "");
    System.out.println(counts[2] > 0 ? counts[2] + "스트라이크" : "");
    return counts[2];
  }
}
