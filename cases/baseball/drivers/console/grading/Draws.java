package grading;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** What the random source gives between two reads of input: chosen digits, round and round. */
public final class Draws {
  /** A game that is still drawing after so many wants other digits, so it gets any. */
  private static final int PATIENCE = 60;
  private static Draws current;

  private final String digits;
  private final Random anyNumber;
  private int count;

  private Draws(String digits) {
    this.digits = digits;
    anyNumber = new Random(digits.hashCode());
  }

  public static Draws current() {
    return current;
  }

  static void offer(String digits) {
    current = new Draws(digits);
  }

  public int inRange(int first, int last) {
    int size = last - first + 1;
    if (count >= PATIENCE) {
      return first + anyNumber.nextInt(size);
    }
    int whole = wholeNumber();
    if (first <= whole && whole <= last && size > 9) {
      count += 3;
      return whole;
    }
    int digit = nextDigit();
    return first <= 1 && last >= 9 ? digit : first + (digit - 1) % size;
  }

  public <T> T oneOf(List<T> items) {
    return items.get(indexIn(items));
  }

  /** The first three follow the offered digits; the others are sorted, whatever their order was. */
  public <T> List<T> someOf(List<T> items, int wanted) {
    List<T> left = new ArrayList<>(items);
    left.sort(Comparator.comparing(String::valueOf));
    List<T> chosen = new ArrayList<>();
    while (chosen.size() < wanted) {
      chosen.add(left.remove(chosen.size() < 3 ? indexIn(left) : 0));
    }
    return chosen;
  }

  /** Gives the digit both when scaled by 10, and when scaled by 9 and raised by 1. */
  double fraction() {
    return count >= PATIENCE ? anyNumber.nextDouble() : nextDigit() / 10.0 + 0.005;
  }

  int anyBits() {
    count++;
    return anyNumber.nextInt();
  }

  boolean wereTaken() {
    return count > 0;
  }

  private int indexIn(List<?> items) {
    if (count >= PATIENCE) {
      return anyNumber.nextInt(items.size());
    }
    List<String> texts = new ArrayList<>();
    for (Object item : items) {
      texts.add(String.valueOf(item));
    }
    int index = texts.indexOf(String.valueOf(wholeNumber()));
    if (index >= 0) {
      count += 3;
      return index;
    }
    int digit = nextDigit();
    index = texts.indexOf(String.valueOf(digit));
    return index >= 0 ? index : (digit - 1) % items.size();
  }

  private int wholeNumber() {
    return 100 * digitAt(count) + 10 * digitAt(count + 1) + digitAt(count + 2);
  }

  private int nextDigit() {
    return digitAt(count++);
  }

  private int digitAt(int position) {
    return digits.charAt(position % digits.length()) - '0';
  }
}
