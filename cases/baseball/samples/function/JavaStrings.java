/** A right solution that takes the numbers as text. */
public class JavaStrings {
  String play(String secret, String guess) {
    int balls = 0;
    int strikes = 0;
    for (int place = 0; place < 3; place++) {
      int found = secret.indexOf(guess.charAt(place));
      strikes += found == place ? 1 : 0;
      balls += found >= 0 && found != place ? 1 : 0;
    }
    String hint = (balls > 0 ? balls + "볼 " : "") + (strikes > 0 ? strikes + "스트라이크" : "");
    return hint.isEmpty() ? "낫싱" : hint.trim();
  }
}
