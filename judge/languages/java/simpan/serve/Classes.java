package simpan.serve;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A folder of compiled classes, held in memory so that each case can define them anew. */
final class Classes {
  private static final List<String> RESOURCE_FOLDERS = List.of("src/main/resources", "src", "");
  /** Saves each new loader the walk through its parents. */
  private static final Map<String, Class<?>> JDK_CLASSES = new ConcurrentHashMap<>();

  private final Map<String, Class<?>> standIns;
  private final Map<String, byte[]> code = new HashMap<>();
  private final Set<String> references = new HashSet<>();

  /** For {@code standIns}, see {@link ClassFile#redirect}. */
  Classes(File folder, Map<String, Class<?>> standIns) throws IOException {
    this.standIns = standIns;
    if (folder.exists()) {
      readFolder(folder, "");
    }
  }

  Set<String> names() {
    return code.keySet();
  }

  /** See {@link ClassFile#references}. */
  Set<String> references() {
    return references;
  }

  ClassLoader newLoader(ClassLoader parent) {
    return new Loader(parent);
  }

  private void readFolder(File folder, String prefix) throws IOException {
    for (File file : folder.listFiles()) {
      String name = prefix + file.getName();
      if (file.isDirectory()) {
        readFolder(file, name + ".");
      } else {
        code.put(name.substring(0, name.lastIndexOf('.')), read(file));
      }
    }
  }

  private byte[] read(File file) throws IOException {
    try (InputStream stream = new FileInputStream(file)) {
      byte[] content = stream.readAllBytes();
      Set<String> used = new ClassFile(content).references();
      references.addAll(used);
      for (String member : standIns.keySet()) {
        if (used.contains(member)) {
          content = new ClassFile(content).redirect(member, standIns.get(member));
        }
      }
      return content;
    }
  }

  /** Prefers its own classes, so that a student's Driver is not mistaken for the exercise's. */
  private final class Loader extends ClassLoader {
    Loader(ClassLoader parent) {
      super(parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      byte[] content = code.get(name);
      if (content != null) {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, content, 0, content.length);
      }
      Class<?> found = JDK_CLASSES.get(name);
      if (found == null) {
        found = getParent().loadClass(name);
        if (found.getClassLoader() == null) {
          JDK_CLASSES.put(name, found);
        }
      }
      return found;
    }

    @Override
    protected URL findResource(String name) {
      for (String folder : RESOURCE_FOLDERS) {
        File file = new File(new File(System.getenv("SIMPAN_SOURCE"), folder), name);
        try {
          if (file.isFile()) {
            return file.toURI().toURL();
          }
        } catch (MalformedURLException impossible) {
          throw new IllegalStateException(impossible);
        }
      }
      return null;
    }
  }
}
