package simpan.serve;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import simpan.Plan;
import simpan.Skip;

/** The method that the build chose, as loaded for one case. */
final class Entry {
  private static final int DEEPEST_CONSTRUCTION = 4;
  /** Reflection lists overloads in no fixed order. */
  private static final Comparator<Executable> SIMPLEST_FIRST =
      Comparator.comparingInt(Executable::getParameterCount)
          .thenComparing(each -> !Modifier.isPublic(each.getModifiers()))
          .thenComparing(Executable::toString);

  private final Plan plan;
  private final Class<?> owner;
  private final List<Method> overloads = new ArrayList<>();
  private Object receiver;

  Entry(Plan plan, ClassLoader loader) throws ClassNotFoundException {
    this.plan = plan;
    owner = loader.loadClass(plan.className());
    for (Method method : owner.getDeclaredMethods()) {
      if (method.getName().equals(plan.methodName()) && !method.isSynthetic()) {
        overloads.add(method);
      }
    }
    overloads.sort(SIMPLEST_FIRST);
  }

  Object call(Object[] arguments) throws Throwable {
    for (Method method : overloads) {
      Object[] converted = fitted(method, arguments);
      if (converted != null) {
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        return Submission.invoke(method, isStatic ? null : receiver(), converted);
      }
    }
    Method simplest = overloads.get(0);
    Object holder = simplest.getParameterCount() == 0 ? construct(owner, arguments) : null;
    if (holder == null) {
      throw new Skip("Looked for a method that takes " + Arrays.toString(kindsOf(arguments))
          + ". Found: " + simplest.toGenericString() + ". Change its parameters.");
    }
    return Submission.invoke(simplest, holder);
  }

  private Object receiver() throws Throwable {
    if (receiver == null) {
      receiver = construct(owner, new Object[0]);
    }
    if (receiver == null) {
      receiver = construct(owner, plan.constructorArguments().toArray());
    }
    if (receiver == null) {
      receiver = assemble(owner, DEEPEST_CONSTRUCTION);
    }
    if (receiver == null) {
      throw new Skip("Looked for a way to make a " + owner.getSimpleName() + ", to call "
          + plan.methodName() + " on. Found: " + Arrays.toString(constructors(owner))
          + ". Add a constructor without parameters, or make the method static.");
    }
    return receiver;
  }

  /** An object whose constructor takes only other such objects of the student's; or null. */
  private Object assemble(Class<?> type, int depth) throws Throwable {
    if (depth == 0 || type.getClassLoader() != owner.getClassLoader()) {
      return null;
    }
    if (type.isEnum()) {
      return type.getEnumConstants()[0];
    }
    for (Constructor<?> constructor : constructors(type)) {
      List<Object> parts = new ArrayList<>();
      for (Class<?> part : constructor.getParameterTypes()) {
        parts.add(assemble(part, depth - 1));
      }
      if (!parts.contains(null)) {
        return newInstance(constructor, parts.toArray());
      }
    }
    return null;
  }

  /** Null if no constructor takes these arguments. */
  private static Object construct(Class<?> type, Object[] arguments) throws Throwable {
    for (Constructor<?> constructor : constructors(type)) {
      Object[] converted = fitted(constructor, arguments);
      if (converted != null) {
        return newInstance(constructor, converted);
      }
    }
    return null;
  }

  private static Constructor<?>[] constructors(Class<?> type) {
    if (Modifier.isAbstract(type.getModifiers()) || type.isEnum()) {
      return new Constructor<?>[ 0 ];
    }
    Constructor<?>[] all = type.getDeclaredConstructors();
    Arrays.sort(all, SIMPLEST_FIRST);
    return all;
  }

  private static Object newInstance(Constructor<?> constructor, Object[] arguments)
      throws Throwable {
    constructor.setAccessible(true);
    try {
      return constructor.newInstance(arguments);
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
  }

  private static Object[] fitted(Executable callee, Object[] arguments) {
    try {
      return Conversion.toAll(callee.getGenericParameterTypes(), arguments);
    } catch (IllegalArgumentException misfit) {
      return null;
    }
  }

  private static String[] kindsOf(Object[] arguments) {
    return Arrays.stream(arguments)
        .map(each -> each instanceof List ? "a List or an array" : String.valueOf(each))
        .toArray(String[] ::new);
  }
}
