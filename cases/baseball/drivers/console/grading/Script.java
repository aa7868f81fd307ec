package grading;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import simpan.Ending;
import simpan.Run;

/** Plays a case's commands, and prints the game's answers as the line protocol has them. */
public final class Script implements Terminal.Player {
  private static final String RESTART = "1";
  private static final String QUIT = "2";

  private final Run run;
  private final Deque<Secret> secrets = new ArrayDeque<>();
  /** A guess, or null where the next game starts. */
  private final List<String> steps = new ArrayList<>();
  private int nextStep;
  private Secret secret;
  private int guessesInGame;
  /** The guess that awaits its answer, as the case has it. */
  private String guess;
  private boolean won;
  private boolean quit;
  private boolean walkedAway;

  public Script(Run run) throws Throwable {
    this.run = run;
    for (String command : run.commands()) {
      String[] words = command.trim().split(" ", 2);
      String argument = words.length == 2 ? words[1] : "";
      if ("secret".equals(words[0])) {
        secrets.add(Secret.of(run, argument));
        steps.add(null);
      } else if ("guess".equals(words[0])) {
        steps.add(argument);
      }
    }
  }

  public void play() throws Throwable {
    startGame();
    Terminal terminal = new Terminal(run, this);
    Ending ending = terminal.play();
    if (walkedAway) {
      return;
    }
    List<String> lines = terminal.takeLines();
    if (guess != null && ending.error() instanceof IllegalArgumentException) {
      note(ending.error() + "\n");
      run.print(Hints.among(lines));
      run.print("ERROR input");
    } else if (ending.error() != null) {
      run.print(Hints.among(lines));
      throw ending.error();
    } else if (guess != null) {
      transcribe(lines);
    }
  }

  @Override
  public String type(List<String> lines) {
    if (guess != null) {
      transcribe(lines);
    }
    String line = nextLine();
    walkedAway = line == null;
    return line;
  }

  @Override
  public void note(String text) {
    System.err.print(text);
  }

  private String nextLine() {
    if (quit) {
      run.print("(the game goes on after 2)");
      return null;
    }
    if (nextStep == steps.size()) {
      quit = won;
      return won ? QUIT : null;
    }
    if (steps.get(nextStep) == null) {
      return won ? restart() : null;
    }
    guess = steps.get(nextStep++);
    guessesInGame++;
    Draws.offer(digitsForDrawsNow());
    String renamed = secret.rename(guess);
    note(renamed.equals(guess) ? "" : "[" + guess + ", with its digits renamed as the secret's] ");
    return renamed;
  }

  private String restart() {
    startGame();
    return RESTART;
  }

  private void startGame() {
    secret = secrets.remove();
    nextStep++;
    guessesInGame = 0;
    won = false;
    Draws.offer(secret.digits());
  }

  /** A game may draw as late as after its first guess, and the next as early as on the win. */
  private String digitsForDrawsNow() {
    boolean isFirst = guessesInGame == 1;
    boolean hasDrawn = !isFirst || secret.isDrawnBeforeGuessing();
    if (guess.equals(secret.digits()) && hasDrawn && !secrets.isEmpty()) {
      return secrets.peek().digits();
    }
    return isFirst ? secret.digits() : secret.decoy();
  }

  private void transcribe(List<String> lines) {
    won = guess.equals(secret.digits()) && Hints.mayTellOfWin(lines);
    guess = null;
    List<String> hints = won ? Hints.ofWin(lines) : Hints.among(lines);
    run.print(hints);
    if (hints.isEmpty()) {
      run.print("(no hint and no exception" + (lines.isEmpty() ? "" : ": " + lines.get(0)) + ")");
    }
  }
}
