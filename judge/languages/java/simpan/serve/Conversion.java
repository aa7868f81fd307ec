package simpan.serve;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;
import java.util.Stack;
import java.util.stream.BaseStream;

/** Fits a driver's values to the types that the student chose, and reads the results back. */
final class Conversion {
  private Conversion() {}

  /** Throws IllegalArgumentException if a value does not fit. */
  static Object[] toAll(Type[] types, Object[] values) {
    if (types.length != values.length) {
      throw new IllegalArgumentException("wrong number of arguments");
    }
    Object[] converted = new Object[values.length];
    for (int index = 0; index < values.length; index++) {
      converted[index] = to(types[index], values[index]);
    }
    return converted;
  }

  /** The items of an array, a stream or anything iterable; null for any other value. */
  static List<Object> itemsOf(Object value) {
    List<Object> items = new ArrayList<>();
    if (value instanceof Iterable) {
      ((Iterable<?>) value).forEach(items::add);
    } else if (value instanceof BaseStream) {
      ((BaseStream<?, ?>) value).iterator().forEachRemaining(items::add);
    } else if (value != null && value.getClass().isArray()) {
      for (int index = 0; index < Array.getLength(value); index++) {
        items.add(Array.get(value, index));
      }
    } else {
      return null;
    }
    return items;
  }

  static String toLine(Object value) {
    boolean isReal = value instanceof Double || value instanceof Float;
    if (isReal && ((Number) value).doubleValue() % 1 == 0) {
      return new BigDecimal(((Number) value).doubleValue()).toPlainString();
    }
    return String.valueOf(value);
  }

  private static Object to(Type type, Object value) {
    Class<?> wanted = erased(type);
    List<Object> items = itemsOf(value);
    if (items == null) {
      return value == null || wanted.isInstance(value) ? value : toScalar(wanted, value.toString());
    }
    if (wanted.isArray()) {
      Object array = Array.newInstance(wanted.getComponentType(), items.size());
      for (int index = 0; index < items.size(); index++) {
        Array.set(array, index, to(wanted.getComponentType(), items.get(index)));
      }
      return array;
    }
    Type itemType = type instanceof ParameterizedType
        ? ((ParameterizedType) type).getActualTypeArguments()[0]
        : Object.class;
    items.replaceAll(item -> to(itemType, item));
    return toCollection(wanted, items);
  }

  private static Object toCollection(Class<?> wanted, List<Object> items) {
    for (Collection<Object> empty : List.<Collection<Object>>of(
             new ArrayList<>(), new LinkedList<>(), new ArrayDeque<>(), new Stack<>())) {
      if (wanted.isInstance(empty)) {
        empty.addAll(items);
        return empty;
      }
    }
    if (wanted.isInstance(items.stream())) {
      return items.stream();
    }
    throw new IllegalArgumentException("a list is no " + wanted.getSimpleName());
  }

  private static Object toScalar(Class<?> wanted, String text) {
    switch (wanted.getSimpleName()) {
      case "String":
        return text;
      case "int":
      case "Integer":
        return Integer.valueOf(text);
      case "long":
      case "Long":
        return Long.valueOf(text);
      case "double":
      case "Double":
        return Double.valueOf(text);
      case "boolean":
      case "Boolean":
        return Boolean.valueOf(text);
      case "BigInteger":
        return new BigInteger(text);
      default:
        throw new IllegalArgumentException(text + " is no " + wanted.getSimpleName());
    }
  }

  private static Class<?> erased(Type type) {
    if (type instanceof ParameterizedType) {
      return erased(((ParameterizedType) type).getRawType());
    }
    if (type instanceof WildcardType) {
      return erased(((WildcardType) type).getUpperBounds()[0]);
    }
    return type instanceof Class ? (Class<?>) type : Object.class;
  }
}
