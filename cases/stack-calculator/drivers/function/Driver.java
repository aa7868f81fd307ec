import java.util.List;

/** With no {@code drive}, the entry gets the list of commands and what it returns is printed. */
public final class Driver {
  public static final List<String> ENTRY = List.of(
      "stackCalculator", "solution", "calculation", "executeCommands", "calculator", "solve");

  private Driver() {}
}
