package grading;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import simpan.Ending;
import simpan.Run;

/** Plays a game of its own, ungraded, to learn which secret the game makes of some draws. */
public final class Probe implements Terminal.Player {
  private final String digits;
  private final Iterator<String> guesses;
  private final Ending ending;
  private String lastGuess;
  private String secret;
  private boolean drew;
  private boolean drewBeforeReading;
  private int unanswered;

  /** The {@code oddGuesses} are tried after every valid number, as the game may refuse them. */
  public Probe(Run run, String digits, String... oddGuesses) throws Exception {
    this.digits = digits;
    Set<String> all = likeliestFirst(digits);
    unanswered = all.size();
    all.addAll(List.of(oddGuesses));
    guesses = all.iterator();
    Draws.offer(digits);
    Terminal terminal = new Terminal(run, this);
    ending = terminal.play();
    drew |= Draws.current().wereTaken();
    if (lastGuess != null && secret == null && Hints.mayTellOfWin(terminal.takeLines())) {
      secret = lastGuess;
    }
  }

  /** The guess that won, or null. */
  public String secret() {
    return secret;
  }

  /** Whether the game answered every number there is, and no guess won. */
  public boolean isUnwinnable() {
    return unanswered <= 0 && secret == null;
  }

  boolean readInput() {
    return lastGuess != null;
  }

  boolean drew() {
    return drew;
  }

  boolean drewBeforeReading() {
    return drewBeforeReading;
  }

  Ending ending() {
    return ending;
  }

  @Override
  public String type(List<String> lines) {
    drew |= Draws.current().wereTaken();
    if (lastGuess == null) {
      drewBeforeReading = drew;
    } else if (Hints.mayTellOfWin(lines)) {
      secret = lastGuess;
      return null;
    }
    unanswered -= lastGuess == null ? 0 : 1;
    if (!guesses.hasNext() || lastGuess != null && !drew) {
      return null;
    }
    Draws.offer(digits);
    lastGuess = guesses.next();
    return lastGuess;
  }

  /** Every number: first those made of the first digits offered, starting with their own order. */
  private static Set<String> likeliestFirst(String digits) {
    Set<Character> order = new LinkedHashSet<>();
    for (char digit : (digits + "123456789").toCharArray()) {
      order.add(digit);
    }
    List<Character> all = new ArrayList<>(order);
    Set<String> numbers = new LinkedHashSet<>();
    addNumbers(all.subList(0, 3), numbers);
    addNumbers(all, numbers);
    return numbers;
  }

  private static void addNumbers(List<Character> digits, Set<String> numbers) {
    for (char first : digits) {
      for (char second : digits) {
        for (char third : digits) {
          if (first != second && first != third && second != third) {
            numbers.add(new String(new char[] {first, second, third}));
          }
        }
      }
    }
  }
}
