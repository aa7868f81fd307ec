package simpan.build;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import simpan.Plan;
import simpan.Skip;

/** The exercise's driver, compiled, and what it asks of the submission. */
final class DriverBuild {
  private final List<String> entry = new ArrayList<>();
  private int arity = 1;

  DriverBuild(Javac javac, String file) throws IOException {
    if (file.isEmpty()) {
      return;
    }
    String errors = javac.compile(Source.under(Path.of(file).getParent()), Plan.DRIVER_CLASSES);
    if (!errors.isEmpty()) {
      throw new Skip("The exercise's driver does not compile. Tell the instructor.\n" + errors);
    }
    URL[] folder = {Plan.DRIVER_CLASSES.toURI().toURL()};
    try (URLClassLoader loader = new URLClassLoader(folder)) {
      read(loader.loadClass("Driver"));
    } catch (ReflectiveOperationException | ClassCastException error) {
      throw new Skip("The exercise's driver cannot be used. Tell the instructor.\n" + error);
    }
  }

  List<String> entry() {
    return entry;
  }

  int arity() {
    return arity;
  }

  /** Whether this is the student's copy of a library that the driver stands in for. */
  boolean replaces(Outline file) {
    File folder = new File(Plan.DRIVER_CLASSES, file.packagePrefix().replace('.', '/'));
    return !file.packagePrefix().isEmpty()
        && file.classes().stream().anyMatch(name -> new File(folder, name + ".class").exists());
  }

  private void read(Class<?> driver) throws IllegalAccessException {
    if (Arrays.stream(driver.getMethods()).anyMatch(method -> "drive".equals(method.getName()))) {
      arity = EntryFinder.ANY_ARITY;
    }
    for (java.lang.reflect.Field field : driver.getDeclaredFields()) {
      field.setAccessible(true);
      if ("ARITY".equals(field.getName())) {
        arity = (Integer) field.get(null);
      } else if ("ENTRY".equals(field.getName())) {
        ((List<?>) field.get(null)).forEach(name -> entry.add(name.toString()));
      }
    }
  }
}
