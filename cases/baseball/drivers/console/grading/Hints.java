package grading;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads what a game says, by the same rules as ../../shared/hints.js. */
public final class Hints {
  public static final String WIN = "3스트라이크";

  private static final Pattern HINT =
      Pattern.compile("\\d\\s*(개의?\\s*)?(볼|스트라이크)|(볼|스트라이크)[\\s:]*\\d|낫싱");
  private static final Pattern BARE_HINT = Pattern.compile("(?:[\\d\\s]|볼|스트라이크|낫싱)++");
  private static final Pattern SHORT_OF_A_WIN =
      Pattern.compile("[1-9]\\s*(개의?\\s*)?볼|[0-24-9]\\s*(개의?\\s*)?스트라이크|낫싱");

  private Hints() {}

  static boolean isBare(String line) {
    return BARE_HINT.matcher(line).matches();
  }

  static List<String> among(List<String> lines) {
    List<String> hints = new ArrayList<>();
    for (String line : lines) {
      if (HINT.matcher(line).find()) {
        hints.add(line);
      }
    }
    return hints;
  }

  /** A win may be worded in any way that does not give a lesser hint. */
  static boolean mayTellOfWin(List<String> lines) {
    for (String hint : among(lines)) {
      if (SHORT_OF_A_WIN.matcher(hint).find()) {
        return false;
      }
    }
    return !lines.isEmpty();
  }

  /** One line for a win, and one more for each time that its hint was given again. */
  static List<String> ofWin(List<String> lines) {
    List<String> bare = new ArrayList<>();
    for (String hint : among(lines)) {
      if (isBare(hint)) {
        bare.add(bare.isEmpty() ? WIN : hint);
      }
    }
    return bare.isEmpty() ? List.of(WIN) : bare;
  }
}
