package simpan.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import simpan.Plan;
import simpan.Skip;

/** Decides what to run, and compiles it. No code of the student's runs here. */
public final class Build {
  private static final int NOTHING_TO_RUN = 3;

  private final Javac javac = new Javac();
  private final DriverBuild driver;
  private final Project project;

  private Build() throws IOException {
    List<Source> sources = Source.under(Path.of(setting("SOURCE")));
    if (sources.isEmpty()) {
      throw new Skip("Looked for a .java file, and found none. Hand in the program's source.");
    }
    driver = new DriverBuild(javac, setting("DRIVER"));
    project = new Project(Project.preferring(javac.outline(sources), f -> !driver.replaces(f)));
  }

  public static void main(String[] arguments) throws IOException {
    try {
      String errors = new Build().build();
      System.err.print(errors);
      Runtime.getRuntime().halt(errors.isEmpty() ? 0 : 1);
    } catch (Skip reason) {
      System.err.println(reason.getMessage());
      Runtime.getRuntime().halt(NOTHING_TO_RUN);
    }
  }

  /** Returns the errors, or "". A file that does not compile counts only if it is needed. */
  private String build() throws IOException {
    String errors = compile(project.program());
    Method start;
    try {
      start = findStart();
    } catch (Skip reason) {
      if (errors.isEmpty()) {
        throw reason;
      }
      return errors;
    }
    new Plan(start.className(), start.name(), constructorArguments(start)).save();
    if (errors.isEmpty()) {
      return errors;
    }
    List<Outline> needed = project.reachableFrom(start.file());
    if (needed.size() == project.program().size()) {
      return errors;
    }
    // A file that declares no class may be a needed one that is too broken to say so.
    boolean allNamed = project.program().stream().noneMatch(file -> file.classes().isEmpty());
    String neededErrors = compile(needed);
    return neededErrors.isEmpty() || allNamed ? neededErrors : errors;
  }

  private Method findStart() {
    List<String> names =
        setting("ENTRY").isEmpty() ? driver.entry() : List.of(setting("ENTRY").split(","));
    if ("function".equals(setting("FORM"))) {
      return new EntryFinder(project, driver.arity()).find(names);
    }
    return new MainFinder(project).find(names);
  }

  private List<String> constructorArguments(Method start) {
    return project.program()
        .stream()
        .map(file -> file.literalsGivenTo(start.simpleClassName()))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(List.of());
  }

  private String compile(List<Outline> files) throws IOException {
    return javac.compile(
        files.stream().map(Outline::source).collect(Collectors.toList()), Plan.STUDENT_CLASSES);
  }

  private static String setting(String name) {
    return System.getenv().getOrDefault("SIMPAN_" + name, "");
  }
}
