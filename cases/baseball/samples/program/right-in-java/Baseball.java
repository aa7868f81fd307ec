import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Scanner;

/** Number baseball. */
public final class Baseball {
  private String secret;

  private static boolean isNumber(String text) {
    return text.matches("[1-9]{3}") && text.chars().distinct().count() == 3;
  }

  private String hint(String guess) {
    int balls = 0;
    int strikes = 0;
    for (int place = 0; place < 3; place++) {
      int found = secret.indexOf(guess.charAt(place));
      if (found == place) {
        strikes++;
      } else if (found >= 0) {
        balls++;
      }
    }
    String text = (balls > 0 ? balls + "볼 " : "") + (strikes > 0 ? strikes + "스트라이크" : "");
    return text.isEmpty() ? "낫싱" : text.trim();
  }

  private void run(String line, PrintStream out) {
    String[] words = line.split(" ");
    if (words.length != 2 || !words[0].matches("secret|guess") || !isNumber(words[1])) {
      out.println("ERROR input");
    } else if (words[0].equals("secret")) {
      secret = words[1];
    } else if (secret == null) {
      out.println("ERROR no-game");
    } else {
      out.println(hint(words[1]));
      if (words[1].equals(secret)) {
        secret = null;
      }
    }
  }

  /** Answers the commands on standard input. */
  public static void main(String[] arguments) {
    PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    Scanner in = new Scanner(System.in, StandardCharsets.UTF_8);
    Baseball game = new Baseball();
    while (in.hasNextLine()) {
      String line = in.nextLine().trim();
      if (!line.isEmpty()) {
        game.run(line, out);
      }
    }
  }
}
