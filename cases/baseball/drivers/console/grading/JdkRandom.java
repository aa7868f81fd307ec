package grading;

import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Stands in for java.util.Random, Math.random and Collections.shuffle, so they are dealt too. */
public final class JdkRandom extends Random {
  private static final long serialVersionUID = 1;

  public JdkRandom() {
    super(0);
  }

  public JdkRandom(long seed) {
    super(seed);
  }

  public static double random() {
    return Draws.current().fraction();
  }

  public static <T> void shuffle(List<T> list) {
    Collections.copy(list, Draws.current().someOf(list, list.size()));
  }

  public static <T> void shuffle(List<T> list, Random unused) {
    shuffle(list);
  }

  @Override
  public int nextInt(int bound) {
    return nextInt(0, bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    if (origin >= bound) {
      throw new IllegalArgumentException("bound must be greater than origin");
    }
    return Draws.current().inRange(origin, bound - 1);
  }

  @Override
  public double nextDouble() {
    return random();
  }

  @Override
  protected int next(int bits) {
    return Draws.current().anyBits() >>> (Integer.SIZE - bits);
  }
}
