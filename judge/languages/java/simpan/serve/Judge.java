package simpan.serve;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The socket to the judge; docs/languages.md has the protocol. */
final class Judge {
  private static final int DESCRIPTOR = 3;

  private final BufferedReader requests;
  private final OutputStream replies;

  Judge() throws ReflectiveOperationException {
    FileDescriptor socket = Descriptors.numbered(DESCRIPTOR);
    requests = new BufferedReader(
        new InputStreamReader(new FileInputStream(socket), StandardCharsets.UTF_8));
    replies = new FileOutputStream(socket);
  }

  /** Waits for a case, and returns its scenario. Ends the JVM when there are no more. */
  String nextCase() throws IOException {
    send("ready");
    String request = requests.readLine();
    if (request == null) {
      Runtime.getRuntime().halt(0);
    }
    return request.substring("run".length()).trim();
  }

  void send(String reply) throws IOException {
    String line = reply.replace("\\", "\\\\").replace("\n", "\\n") + "\n";
    replies.write(line.getBytes(StandardCharsets.UTF_8));
  }
}
