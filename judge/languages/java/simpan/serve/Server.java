package simpan.serve;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import simpan.Ending;
import simpan.Plan;
import simpan.Skip;

/** Runs the cases of one submission, each in a new class loader. */
public final class Server {
  private static final boolean WARM = "warm".equals(System.getenv("SIMPAN_MODE"));
  private static final boolean PROGRAM = "program".equals(System.getenv("SIMPAN_FORM"));
  private static final Map<String, Class<?>> EXIT_TRAP =
      Map.of("java.lang.System.exit", Execution.class);

  private final Judge judge = new Judge();
  private final ClassLoader driver =
      new Classes(Plan.DRIVER_CLASSES, EXIT_TRAP).newLoader(ClassLoader.getSystemClassLoader());
  private final Submission submission = new Submission(standIns());
  private final InputStream input = new FileInputStream(FileDescriptor.in);
  private final OutputStream output =
      new BufferedOutputStream(new FileOutputStream(Descriptors.numbered(1)));
  private final PrintStream errors =
      new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);

  private Server() throws IOException, ReflectiveOperationException {
    if (!PROGRAM) {
      Descriptors.renumber(FileDescriptor.out, 2);
    }
  }

  public static void main(String[] arguments) throws Throwable {
    Server server = new Server();
    if (PROGRAM && !WARM) {
      server.becomeTheProgram(arguments);
    } else {
      server.serve();
      Runtime.getRuntime().halt(0);
    }
  }

  private Map<String, Class<?>> standIns() throws ReflectiveOperationException {
    Map<String, Class<?>> standIns = new HashMap<>(WARM || !PROGRAM ? EXIT_TRAP : Map.of());
    if (Plan.DRIVER_CLASSES.exists()) {
      for (Field field : driver.loadClass("Driver").getFields()) {
        if ("STAND_INS".equals(field.getName())) {
          for (Map.Entry<?, ?> entry : ((Map<?, ?>) field.get(null)).entrySet()) {
            standIns.put((String) entry.getKey(), (Class<?>) entry.getValue());
          }
        }
      }
    }
    return standIns;
  }

  /** The main thread, the streams and the way the JVM ends are all the real ones. */
  private void becomeTheProgram(String[] arguments) throws Throwable {
    ClassLoader loader = submission.classes().newLoader(ClassLoader.getSystemClassLoader());
    Thread.currentThread().setContextClassLoader(loader);
    PrintStream standardOutput = System.out;
    judge.nextCase();
    try {
      submission.callMain(loader, arguments);
    } catch (Throwable error) {
      if (Thread.getDefaultUncaughtExceptionHandler() == null) {
        Thread.currentThread().setUncaughtExceptionHandler(
            (thread, uncaught) -> submission.show(uncaught, System.err));
      }
      throw error;
    } finally {
      standardOutput.flush();
    }
  }

  private void serve() throws IOException {
    if (WARM && SharedState.isReachedBy(submission.classes())) {
      judge.nextCase();
      judge.send("cold");
      return;
    }
    Locale locale = Locale.getDefault();
    int threads = Thread.activeCount();
    do {
      judge.send(runCase(judge.nextCase()));
      Locale.setDefault(locale);
    } while (WARM && Thread.activeCount() == threads && hasLittleGarbage());
  }

  /** Returns the reply. */
  private String runCase(String scenario) throws IOException {
    Ending ending = PROGRAM
        ? runProgram()
        : new DrivenCase(submission, driver, scenario, output, errors).run(input);
    output.flush();
    if (ending.error() instanceof Skip) {
      return "skip " + ending.error().getMessage();
    }
    if (ending.error() != null) {
      submission.show(ending.error(), errors);
    }
    return "exit " + ending.status();
  }

  private Ending runProgram() {
    ClassLoader loader = submission.classes().newLoader(ClassLoader.getSystemClassLoader());
    return new Execution(new Streams(input, output, errors))
        .run(() -> submission.callMain(loader), loader, true);
  }

  /** The pages that a hungry case touched stay resident, and would be charged to the next. */
  private static boolean hasLittleGarbage() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 3;
  }
}
