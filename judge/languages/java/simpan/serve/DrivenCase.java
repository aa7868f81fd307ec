package simpan.serve;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import simpan.Ending;
import simpan.Plan;
import simpan.Run;
import simpan.Skip;

/** One case of a form with a driver. What the student prints goes to standard error. */
final class DrivenCase implements Run {
  private static final boolean HAS_DRIVER = Plan.DRIVER_CLASSES.exists();

  private final Submission submission;
  private final String scenario;
  private final List<String> commands = new ArrayList<>();
  private final OutputStream results;
  private final OutputStream errors;
  private final Streams streams;
  private final ClassLoader driverLoader;
  private final ClassLoader studentLoader;
  private Entry entry;

  DrivenCase(Submission submission, ClassLoader driverLoader, String scenario, OutputStream results,
      OutputStream errors) {
    this.submission = submission;
    this.driverLoader = driverLoader;
    this.scenario = scenario;
    this.results = results;
    this.errors = errors;
    streams = new Streams(InputStream.nullInputStream(), errors, errors);
    studentLoader = submission.classes().newLoader(driverLoader);
  }

  Ending run(InputStream input) throws IOException {
    Collections.addAll(
        commands, new String(input.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1));
    if (commands.get(commands.size() - 1).isEmpty()) {
      commands.remove(commands.size() - 1);
    }
    return new Execution(streams).run(this::drive, studentLoader, false);
  }

  private void drive() throws Throwable {
    if (HAS_DRIVER) {
      for (Method method : driverLoader.loadClass("Driver").getMethods()) {
        if ("drive".equals(method.getName())) {
          Submission.invoke(method, null, this);
          return;
        }
      }
    }
    Object result = call(commands);
    if (result == null) {
      System.err.println("The method returned nothing. It must return its list of outputs.");
    }
    print(result);
  }

  @Override
  public List<String> commands() {
    return commands;
  }

  @Override
  public String scenario() {
    return scenario;
  }

  @Override
  public void print(Object value) {
    List<Object> items = Conversion.itemsOf(value);
    try {
      for (Object item : items == null ? Collections.singletonList(value) : items) {
        results.write((Conversion.toLine(item) + "\n").getBytes(StandardCharsets.UTF_8));
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  @Override
  public Object call(Object... arguments) throws Throwable {
    if (entry == null) {
      entry = new Entry(submission.plan(), studentLoader);
    }
    return entry.call(arguments);
  }

  @Override
  public Class<?> find(String name) {
    TreeSet<String> names = new TreeSet<>(submission.classes().names());
    try {
      for (String each : names) {
        if (("." + each.replace('$', '.')).endsWith("." + name)) {
          return studentLoader.loadClass(each);
        }
      }
    } catch (ClassNotFoundException impossible) {
      throw new IllegalStateException(impossible);
    }
    throw new Skip("Looked for a class " + name + ". Found: " + String.join(", ", names)
        + ". Give the class that name.");
  }

  @Override
  public Ending runMain(InputStream input, OutputStream output) throws Exception {
    if (uses("java.io.FileDescriptor.in")) {
      throw new Skip("Looked for a program that reads System.in. Found one that opens"
          + " FileDescriptor.in, which cannot be given a line at a time. Read System.in.");
    }
    if (!uses("java.io.FileDescriptor.out")) {
      return execute(input, output);
    }
    RawOutput raw = new RawOutput(input, output);
    Ending ending = execute(raw, output);
    raw.finish();
    return ending;
  }

  private Ending execute(InputStream input, OutputStream output) {
    ClassLoader loader = submission.classes().newLoader(driverLoader);
    Ending ending = new Execution(new Streams(input, output, errors))
                        .run(() -> submission.callMain(loader), loader, true);
    streams.install();
    return ending;
  }

  @Override
  public void stopMain() {
    Execution.exit(0);
  }

  @Override
  public boolean uses(String name) {
    return submission.classes().references().contains(name);
  }
}
