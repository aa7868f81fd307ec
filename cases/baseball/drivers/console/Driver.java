import grading.Hints;
import grading.JdkRandom;
import grading.Probe;
import grading.Script;
import grading.Secret;
import java.util.List;
import java.util.Map;
import simpan.Run;

/** Baseball as a console application, on the course's Console and Randoms. */
public final class Driver {
  public static final List<String> ENTRY = List.of("baseball.Application", "Application");
  public static final Map<String, Class<?>> STAND_INS =
      Map.of("java.util.Random.<init>", JdkRandom.class, "java.lang.Math.random", JdkRandom.class,
          "java.util.Collections.shuffle", JdkRandom.class);

  private static final String REPEATED_DRAWS = "113579246835";

  private Driver() {}

  public static void drive(Run run) throws Throwable {
    if ("repeated-draws".equals(run.scenario())) {
      checkRepeatedDraws(run);
    } else {
      new Script(run).play();
    }
  }

  /**
   * Only proof counts: distinct draws let the game be won, and after repeated draws no number wins,
   * not even one with a 0 in place of the repeat.
   */
  private static void checkRepeatedDraws(Run run) throws Throwable {
    boolean winnable = Secret.of(run, "135").wasWon();
    if (winnable && new Probe(run, REPEATED_DRAWS, "103", "130", "013").isUnwinnable()) {
      run.print("(after draws of 1, 1, 3, 5 the secret repeats a digit: no valid guess wins)");
    } else {
      run.print(Hints.WIN);
    }
  }
}
