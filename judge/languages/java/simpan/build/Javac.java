package simpan.build;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import simpan.Plan;

/** The JDK's compiler, in this process. */
final class Javac {
  /** Inline concatenation needs no linking, which every case would pay for anew. */
  private static final List<String> OPTIONS = List.of(
      "-g", "-proc:none", "-nowarn", "-Xlint:none", "-Xmaxerrs", "20", "-XDstringConcat=inline");

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files =
      compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);

  /** As much of each file as parses. */
  List<Outline> outline(List<Source> sources) throws IOException {
    JavacTask task =
        (JavacTask) compiler.getTask(null, files, diagnostic -> {}, OPTIONS, null, sources);
    List<Outline> outlines = new ArrayList<>();
    for (CompilationUnitTree tree : task.parse()) {
      outlines.add(new Outline(sources.get(outlines.size()), tree));
    }
    return outlines;
  }

  /** Compiles into {@code folder}, against the driver's classes. Returns the errors, or "". */
  String compile(List<Source> sources, File folder) throws IOException {
    for (Source source : sources) {
      if (!source.isLegible()) {
        return source.getName() + " is not UTF-8. Save it as UTF-8, or ask your instructor to set"
            + " its encoding.\n";
      }
    }
    Files.createDirectories(folder.toPath());
    files.setLocation(StandardLocation.CLASS_OUTPUT, List.of(folder));
    files.setLocation(StandardLocation.CLASS_PATH, List.of(Plan.DRIVER_CLASSES, adapterClasses()));
    StringWriter errors = new StringWriter();
    if (compiler.getTask(errors, files, null, OPTIONS, null, sources).call()) {
      return "";
    }
    for (Source source : sources) {
      for (String dropped : source.droppedImports()) {
        errors.append(source.getName() + ": note: test libraries are not available: " + dropped);
        errors.append('\n');
      }
    }
    return errors.toString();
  }

  private static File adapterClasses() {
    return new File(System.getProperty("java.class.path"));
  }
}
