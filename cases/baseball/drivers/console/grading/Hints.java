package grading;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells the hints in what a game printed from its prompts and other messages. */
public final class Hints {
  public static final String WIN = "3스트라이크";

  private static final Pattern MENTION =
      Pattern.compile("\\d\\s*(볼|스트라이크)|(볼|스트라이크)\\s*:?\\s*\\d|낫싱");
  private static final Pattern BARE = Pattern.compile("(?:[\\d\\s]|볼|스트라이크|낫싱)++");
  private static final Pattern SHORT_OF_A_WIN =
      Pattern.compile("[1-9]\\s*볼|[0-24-9]\\s*스트라이크|낫싱");

  private Hints() {}

  /** The lines that give a hint. Prose that mentions one counts only if no line is a bare hint. */
  static List<String> in(String printed) {
    List<String> mentions = new ArrayList<>();
    List<String> bare = new ArrayList<>();
    for (String line : printed.split("\n")) {
      if (MENTION.matcher(line).find()) {
        (BARE.matcher(line).matches() ? bare : mentions).add(line.trim());
      }
    }
    return bare.isEmpty() ? mentions : bare;
  }

  /** A win may be worded in any way that does not give a lesser hint. */
  static boolean allowWin(List<String> hints) {
    for (String hint : hints) {
      if (SHORT_OF_A_WIN.matcher(hint).find()) {
        return false;
      }
    }
    return true;
  }
}
