package camp.nextstep.edu.missionutils;

import java.io.InputStream;
import java.util.Scanner;

/** Stands in for the course's class of this name: lines from System.in. */
public final class Console {
  private static InputStream source;
  private static Scanner lines;

  private Console() {}

  /** Throws NoSuchElementException at the end of input. */
  public static String readLine() {
    if (source != System.in) {
      source = System.in;
      lines = new Scanner(source);
    }
    return lines.nextLine();
  }

  /** Closes System.in too, if a line has been read. */
  public static void close() {
    if (source == System.in) {
      lines.close();
      source = null;
    }
  }
}
