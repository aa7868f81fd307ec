package baseball.domain;

import camp.nextstep.edu.missionutils.Randoms;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Three different digits from 1 to 9. */
public class Digits {
  private final String text;

  public Digits(String text) {
    if (!text.matches("[1-9]{3}") || text.chars().distinct().count() != 3) {
      throw new IllegalArgumentException("서로 다른 세 자리 수를 입력하세요.");
    }
    this.text = text;
  }

  public static Digits random() {
    Stream<String> draws = Stream.generate(() -> "" + Randoms.pickNumberInRange(1, 9));
    return new Digits(draws.distinct().limit(3).collect(Collectors.joining()));
  }

  public String hintFor(Digits guess) {
    long strikes =
        IntStream.range(0, 3).filter(i -> text.charAt(i) == guess.text.charAt(i)).count();
    long balls = text.chars().filter(digit -> guess.text.indexOf(digit) >= 0).count() - strikes;
    String hint = (balls > 0 ? balls + "볼 " : "") + (strikes > 0 ? strikes + "스트라이크" : "");
    return hint.isEmpty() ? "낫싱" : hint.trim();
  }
}
