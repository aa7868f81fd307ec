package simpan.build;

import static simpan.build.Project.preferring;
import static simpan.build.Project.those;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import simpan.Skip;

/** Chooses the {@code main} method that starts the program. */
final class MainFinder {
  private static final Set<String> USUAL_NAMES = Set.of("Main", "Application", "App", "Solution");

  private final Project project;

  MainFinder(Project project) {
    this.project = project;
  }

  /** Each of {@code names} is a class, {@code Class.main} or a file. */
  Method find(List<String> names) {
    List<Method> mains = those(project.methods(), Method::isMain);
    if (mains.isEmpty()) {
      throw new Skip("Looked for a class with `public static void main(String[] args)`. Found: "
          + classNames() + ". Add that method to the class that starts the program.");
    }
    for (String name : names) {
      mains = preferring(mains, main -> isNamed(main, name));
    }
    mains = preferring(mains, main -> !main.file().source().isBackup());
    mains = preferring(mains, main -> main.file().source().isInMainFolder());
    mains = preferring(mains, this::readsInput);
    mains = preferring(mains, main -> "Main".equals(main.simpleClassName()));
    mains = preferring(mains, this::isUsedByNoOther);
    mains = preferring(mains, main -> USUAL_NAMES.contains(main.simpleClassName()));
    mains = preferring(mains, main -> Project.isNamedAfterClass(main.file()));
    int least = mains.stream().mapToInt(MainFinder::depth).min().orElseThrow();
    mains = those(mains, main -> depth(main) == least);
    if (mains.size() > 1) {
      throw new Skip("Looked for the main class, and found several: "
          + mains.stream().map(Method::className).collect(Collectors.joining(", "))
          + ". Call the right one Main, or ask your instructor to choose it.");
    }
    return mains.get(0);
  }

  private static boolean isNamed(Method main, String name) {
    String qualified = "." + main.className().replace('$', '.');
    return qualified.endsWith("." + name) || (qualified + ".main").endsWith("." + name)
        || ("/" + main.file().source().getName()).endsWith("/" + name);
  }

  private boolean readsInput(Method main) {
    return project.reachableFrom(main.file())
        .stream()
        .map(Outline::source)
        .anyMatch(source -> source.contains("System.in") || source.contains("readLine"));
  }

  private boolean isUsedByNoOther(Method main) {
    return project.program().stream().noneMatch(file -> file.mentionsClassOf(main.file()));
  }

  private static int depth(Method main) {
    return main.file().source().getName().split("/").length;
  }

  private String classNames() {
    String names = project.program()
                       .stream()
                       .flatMap(file -> file.classes().stream())
                       .collect(Collectors.joining(", "));
    return names.isEmpty() ? "no class" : names;
  }
}
