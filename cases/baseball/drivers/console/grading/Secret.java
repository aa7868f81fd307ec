package grading;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import simpan.Run;
import simpan.Skip;

/**
 * A case's secret, and the one that the game really makes of its digits: a HashSet sorts them, and
 * a draw may be an index. Hints do not change when digits are renamed throughout, so a guess is
 * renamed the way the secret was.
 */
public final class Secret {
  private static final String DIGITS = "123456789";
  /** The sources of chance that have no stand-in. */
  private static final List<String> OTHER_SOURCES =
      List.of("java.util.concurrent.ThreadLocalRandom", "java.security.SecureRandom",
          "java.util.SplittableRandom", "java.util.random.RandomGenerator", "java.util.UUID",
          "java.lang.System.nanoTime", "java.lang.System.currentTimeMillis");
  /** Chance puts three shuffled digits in the same order so often once in 60 million times. */
  private static final int REPETITIONS = 10;
  private static final Map<String, Secret> PROBED = new HashMap<>();
  /** Once the game has been seen to keep every digit where it was drawn, probing stops. */
  private static final Set<String> KEPT_IN_PLACE = new HashSet<>();

  private final String wanted;
  private final String made;
  private final boolean drawnBeforeGuessing;

  private Secret(String wanted, String made, boolean drawnBeforeGuessing) {
    this.wanted = wanted;
    this.made = made;
    this.drawnBeforeGuessing = drawnBeforeGuessing;
  }

  /** Throws Skip if the game's secret cannot be set, and whatever keeps the game from starting. */
  public static Secret of(Run run, String wanted) throws Throwable {
    if (KEPT_IN_PLACE.size() == DIGITS.length()) {
      return new Secret(wanted, wanted, PROBED.values().iterator().next().drawnBeforeGuessing);
    }
    if (!PROBED.containsKey(wanted)) {
      PROBED.put(wanted, probe(run, wanted));
    }
    Secret secret = PROBED.get(wanted);
    boolean isUnsorted = wanted.charAt(0) < wanted.charAt(1) != wanted.charAt(1) < wanted.charAt(2);
    if (isUnsorted && wanted.equals(secret.made)) {
      KEPT_IN_PLACE.addAll(List.of(wanted.split("")));
    }
    return secret;
  }

  private static Secret probe(Run run, String wanted) throws Throwable {
    Probe probe = new Probe(run, wanted);
    requireStart(probe);
    String found = probe.secret();
    if (!probe.drew() && probe.ending().error() == null) {
      throw cannotBeSet(run, "no call of Randoms before the first hint");
    }
    for (int round = 0; round < REPETITIONS && otherSource(run) != null; round++) {
      if (!Objects.equals(found, new Probe(run, wanted).secret())) {
        throw cannotBeSet(run, "another secret each time from the same draws");
      }
    }
    boolean ignoresDraws = found != null && !hasSameDigits(found, wanted)
        && found.equals(new Probe(run, shifted(wanted, 3)).secret())
        && found.equals(new Probe(run, shifted(wanted, 1)).secret());
    if (ignoresDraws) {
      throw cannotBeSet(run, "the secret " + found + " whatever Randoms gives");
    }
    return new Secret(wanted, found, probe.drewBeforeReading());
  }

  /** Whether some guess wins the game that these digits make. */
  public boolean wasWon() {
    return made != null;
  }

  boolean isDrawnBeforeGuessing() {
    return drawnBeforeGuessing;
  }

  String digits() {
    return wanted;
  }

  /** Digits for draws that must not matter, and that spoil the hints if they do. */
  String decoy() {
    return shifted(wanted, 3);
  }

  /** The guess that stands to the game's secret as this one does to the case's. */
  String rename(String guess) {
    String from = completed(wanted);
    String to = completed(wasWon() ? made : wanted);
    StringBuilder renamed = new StringBuilder();
    for (char letter : guess.toCharArray()) {
      renamed.append(from.indexOf(letter) < 0 ? letter : to.charAt(from.indexOf(letter)));
    }
    return renamed.toString();
  }

  private static void requireStart(Probe probe) throws Throwable {
    if (probe.readInput()) {
      return;
    }
    if (probe.ending().error() != null) {
      throw probe.ending().error();
    }
    throw new Skip("Looked for a game that reads a guess. Found a main method that ends without"
        + " reading any input. Start the game from main, and read with Console.readLine().");
  }

  private static Skip cannotBeSet(Run run, String found) {
    String source = otherSource(run) == null ? "" : ", and a use of " + otherSource(run);
    return new Skip("The secret cannot be set, so the hints were not checked. Looked for a secret"
        + " drawn from camp.nextstep.edu.missionutils.Randoms. Found " + found + source
        + ". Draw it with Randoms.pickNumberInRange(1, 9) alone.");
  }

  private static String otherSource(Run run) {
    for (String source : OTHER_SOURCES) {
      if (run.uses(source)) {
        return source;
      }
    }
    return null;
  }

  private static boolean hasSameDigits(String one, String other) {
    return completed(one).endsWith(completed(other).substring(3));
  }

  /** The number, followed by the digits that it lacks. */
  private static String completed(String number) {
    StringBuilder all = new StringBuilder(number);
    for (char digit : DIGITS.toCharArray()) {
      if (number.indexOf(digit) < 0) {
        all.append(digit);
      }
    }
    return all.toString();
  }

  private static String shifted(String number, int steps) {
    StringBuilder result = new StringBuilder();
    for (char digit : number.toCharArray()) {
      result.append(DIGITS.charAt((DIGITS.indexOf(digit) + steps) % DIGITS.length()));
    }
    return result.toString();
  }
}
