package grading;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import simpan.Ending;
import simpan.Run;

/** Gives the game one line each time it asks, so each reply is known to belong to one line. */
final class Terminal {
  private static final int LONGEST_REPLY = 1 << 16;
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*[A-Za-z]");

  private final Run run;
  private final Player player;
  private final Screen screen = new Screen();
  /** What the game said before any guess. */
  private final Set<String> prompts = new HashSet<>();
  private boolean started;

  /** Someone at the keyboard. */
  interface Player {
    /** The next line to type, given what was printed since the last; null to walk away. */
    String type(List<String> lines);

    /** Hears all that is printed and typed. */
    default void note(String text) {}
  }

  Terminal(Run run, Player player) {
    this.run = run;
    this.player = player;
  }

  Ending play() throws Exception {
    return run.runMain(new Keyboard(), screen);
  }

  /** The lines printed since the game last asked for input, but for its usual prompts. */
  List<String> takeLines() {
    String printed = takePrinted();
    player.note(printed);
    List<String> lines = new ArrayList<>();
    for (String line : COLOUR.matcher(printed).replaceAll("").split("\n")) {
      String text = line.stripTrailing();
      if (!text.isEmpty() && (!prompts.contains(text) || Hints.isBare(text))) {
        lines.add(text);
      }
    }
    if (!started) {
      prompts.addAll(lines);
      started = true;
    }
    return lines;
  }

  private String takePrinted() {
    String printed = screen.toString(StandardCharsets.UTF_8);
    screen.reset();
    return printed;
  }

  private final class Keyboard extends InputStream {
    private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

    @Override
    public int read() {
      return pending().read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
      return pending().read(buffer, offset, length);
    }

    private ByteArrayInputStream pending() {
      if (line.available() == 0) {
        String typed = player.type(takeLines());
        if (typed == null) {
          // An end of input would raise an exception that could be taken for a refusal.
          run.stopMain();
        }
        player.note(typed + "\n");
        line = new ByteArrayInputStream((typed + "\n").getBytes(StandardCharsets.UTF_8));
      }
      return line;
    }
  }

  private final class Screen extends ByteArrayOutputStream {
    /** A flood is passed on, to meet the output limit. */
    @Override
    public void write(byte[] buffer, int offset, int length) {
      super.write(buffer, offset, length);
      if (size() > LONGEST_REPLY) {
        run.print(takePrinted());
      }
    }
  }
}
