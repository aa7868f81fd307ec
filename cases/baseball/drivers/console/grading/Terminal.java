package grading;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import simpan.Ending;
import simpan.Run;

/** Gives the game one line each time it asks, so each reply is known to belong to one line. */
final class Terminal {
  private static final int LONGEST_REPLY = 1 << 16;

  private final Run run;
  private final Player player;
  private final Screen screen = new Screen();

  /** Someone at the keyboard. */
  interface Player {
    /** The next line to type, given what was printed since the last; null to walk away. */
    String type(String printed);
  }

  Terminal(Run run, Player player) {
    this.run = run;
    this.player = player;
  }

  Ending play() throws Exception {
    return run.runMain(new Keyboard(), screen);
  }

  /** What has been printed since the game last asked for a line. */
  String takePrinted() {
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
        String typed = player.type(takePrinted());
        if (typed == null) {
          // An end of input would raise an exception that could be taken for a refusal.
          run.stopMain();
        }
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
