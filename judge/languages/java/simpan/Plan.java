package simpan;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What the build hands to the server, beside the classes in these two folders. */
public final class Plan {
  public static final File STUDENT_CLASSES = inBuild("student");
  public static final File DRIVER_CLASSES = inBuild("driver");

  private final String className;
  private final String methodName;
  private final List<String> constructorArguments;

  public Plan(String className, String methodName, List<String> constructorArguments) {
    this.className = className;
    this.methodName = methodName;
    this.constructorArguments = constructorArguments;
  }

  /** A binary name, as in {@code calc.Main$Inner}. */
  public String className() {
    return className;
  }

  public String methodName() {
    return methodName;
  }

  /** The literals that the student's own code gives to the class's constructor. */
  public List<String> constructorArguments() {
    return constructorArguments;
  }

  public void save() throws IOException {
    try (DataOutputStream file = new DataOutputStream(new FileOutputStream(inBuild("plan")))) {
      file.writeUTF(className);
      file.writeUTF(methodName);
      for (String argument : constructorArguments) {
        file.writeUTF(argument);
      }
    }
  }

  public static Plan load() throws IOException {
    try (DataInputStream file = new DataInputStream(new FileInputStream(inBuild("plan")))) {
      Plan plan = new Plan(file.readUTF(), file.readUTF(), new ArrayList<>());
      while (file.available() > 0) {
        plan.constructorArguments.add(file.readUTF());
      }
      return plan;
    }
  }

  private static File inBuild(String name) {
    return new File(System.getenv("SIMPAN_BUILD"), name);
  }
}
