package camp.nextstep.edu.missionutils;

import grading.Draws;
import java.util.ArrayList;
import java.util.List;

/** Stands in for the course's class of this name. Every result is one that it could have given. */
public final class Randoms {
  private Randoms() {}

  public static int pickNumberInRange(int startInclusive, int endInclusive) {
    requireRange(startInclusive, endInclusive);
    return Draws.current().inRange(startInclusive, endInclusive);
  }

  public static int pickNumberInList(List<Integer> numbers) {
    require(!numbers.isEmpty(), "the list is empty");
    return Draws.current().oneOf(numbers);
  }

  public static List<Integer> pickUniqueNumbersInRange(
      int startInclusive, int endInclusive, int count) {
    requireRange(startInclusive, endInclusive);
    require(count >= 0 && count <= endInclusive - startInclusive + 1,
        "the range does not hold that many numbers");
    List<Integer> range = new ArrayList<>();
    for (int number = startInclusive; number <= endInclusive; number++) {
      range.add(number);
    }
    return Draws.current().someOf(range, count);
  }

  /** Returns a new list, and leaves the given one as it is. */
  public static <T> List<T> shuffle(List<T> list) {
    return Draws.current().someOf(list, list.size());
  }

  private static void requireRange(int start, int end) {
    require(start <= end, "the range starts after its end");
    require(end < Integer.MAX_VALUE && (long) end - start < Integer.MAX_VALUE,
        "the range is too large");
  }

  private static void require(boolean condition, String complaint) {
    if (!condition) {
      throw new IllegalArgumentException(complaint);
    }
  }
}
