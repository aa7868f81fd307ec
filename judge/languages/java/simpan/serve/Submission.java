package simpan.serve;

import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import simpan.Plan;

/** The student's compiled program. */
final class Submission {
  private final Plan plan = Plan.load();
  private final Classes classes;

  Submission(Map<String, Class<?>> standIns) throws IOException {
    classes = new Classes(Plan.STUDENT_CLASSES, standIns);
  }

  Plan plan() {
    return plan;
  }

  Classes classes() {
    return classes;
  }

  void callMain(ClassLoader loader, String... arguments) throws Throwable {
    Method main = loader.loadClass(plan.className()).getDeclaredMethod("main", String[].class);
    invoke(main, null, (Object) arguments);
  }

  /** Calls a method however private it is, and throws what it throws. */
  static Object invoke(Method method, Object receiver, Object... arguments) throws Throwable {
    method.setAccessible(true);
    try {
      return method.invoke(receiver, arguments);
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
  }

  /** Prints what the JVM would for an uncaught exception, without the frames that called in. */
  void show(Throwable error, PrintStream errors) {
    Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Throwable next = error; next != null && seen.add(next); next = next.getCause()) {
      List<StackTraceElement> frames = new ArrayList<>(List.of(next.getStackTrace()));
      int last = frames.size() - 1;
      while (last >= 0 && !classes.names().contains(frames.get(last).getClassName())) {
        last--;
      }
      if (last >= 0 || next instanceof ExceptionInInitializerError) {
        next.setStackTrace(frames.subList(0, last + 1).toArray(new StackTraceElement[0]));
      }
    }
    errors.print("Exception in thread \"main\" ");
    error.printStackTrace(errors);
  }
}
