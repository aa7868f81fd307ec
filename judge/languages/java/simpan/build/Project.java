package simpan.build;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The files of a submission, sorted into the program and its tests. */
final class Project {
  private final List<Outline> program;
  private final List<Outline> tests;

  Project(List<Outline> files) {
    List<Outline> own = those(files, file -> !file.source().isTest());
    if (methodsOf(own).stream().noneMatch(Method::isMain)) {
      own = those(files, file -> !file.source().isTest() || isOnlyCalledTest(file));
    }
    program = own.isEmpty() ? files : own;
    tests = those(files, file -> !program.contains(file));
  }

  List<Outline> program() {
    return program;
  }

  List<Method> methods() {
    return methodsOf(program);
  }

  List<Method> testMethods() {
    return methodsOf(tests);
  }

  /** The files that {@code start} needs. Of two that declare one class, the nearer is taken. */
  List<Outline> reachableFrom(Outline start) {
    List<Outline> nearestFirst = new ArrayList<>(program);
    nearestFirst.sort(Comparator.comparingInt(file -> - closeness(start, file)));
    List<Outline> found = new ArrayList<>(List.of(start));
    Set<String> declared = new HashSet<>(qualifiedClasses(start));
    for (int next = 0; next < found.size(); next++) {
      for (Outline file : nearestFirst) {
        if (found.get(next).mentionsClassOf(file)
            && qualifiedClasses(file).stream().noneMatch(declared::contains)) {
          declared.addAll(qualifiedClasses(file));
          found.add(file);
        }
      }
    }
    return found;
  }

  static <T> List<T> those(List<T> items, Predicate<T> test) {
    return items.stream().filter(test).collect(Collectors.toList());
  }

  /** The items that pass the test, or all of them if none does. */
  static <T> List<T> preferring(List<T> items, Predicate<T> test) {
    List<T> passed = those(items, test);
    return passed.isEmpty() ? items : passed;
  }

  /** Whether the file is named after a class in it, unlike a copy such as "Main (1).java". */
  static boolean isNamedAfterClass(Outline file) {
    String path = "/" + file.source().getName();
    return file.classes().stream().anyMatch(name -> path.endsWith("/" + name + ".java"));
  }

  /** Beginners keep their programs in a package named test. */
  private static boolean isOnlyCalledTest(Outline file) {
    return file.packagePrefix().matches("(.*\\.)?tests?\\..*") && !file.source().hasTestMethods();
  }

  private static List<Method> methodsOf(List<Outline> files) {
    return files.stream().flatMap(file -> file.methods().stream()).collect(Collectors.toList());
  }

  private static List<String> qualifiedClasses(Outline file) {
    return file.classes().stream().map(file.packagePrefix()::concat).collect(Collectors.toList());
  }

  private static int closeness(Outline start, Outline file) {
    String[] from = start.source().getName().split("/");
    String[] to = file.source().getName().split("/");
    int shared = 0;
    while (shared < Math.min(from.length, to.length) - 1 && from[shared].equals(to[shared])) {
      shared++;
    }
    return 4 * shared - 2 * to.length + (isNamedAfterClass(file) ? 1 : 0);
  }
}
