import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.LongConsumer;

public class Main {
  private final Deque<Long> stack = new ArrayDeque<>();
  private Long first;
  private Long second;

  private void push(long value) {
    if (stack.size() == 8) {
      System.out.println("OVERFLOW");
    } else {
      stack.push(value);
    }
  }

  private void pop(LongConsumer receiver) {
    if (stack.isEmpty()) {
      System.out.println("EMPTY");
    } else {
      receiver.accept(stack.pop());
    }
  }

  private void run(String command) {
    if (command.matches("PUSH[012]")) {
      push(command.charAt(4) - '0');
    } else if (command.equals("POPA")) {
      pop(value -> first = value);
    } else if (command.equals("POPB")) {
      pop(value -> second = value);
    } else if (command.equals("PRINT")) {
      pop(System.out::println);
    } else if (!command.matches("ADD|SUB|SWAP")) {
      System.out.println("UNKNOWN");
    } else if (first == null || second == null) {
      System.out.println("ERROR");
    } else if (command.equals("SWAP")) {
      Long held = first;
      first = second;
      second = held;
    } else {
      push(command.equals("ADD") ? first + second : first - second);
    }
  }

  public static void main(String[] arguments) {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    List<String> lines = input.lines().map(String::trim).filter(line -> !line.isEmpty()).toList();
    if (lines.size() > 100) {
      System.out.println("TOO MANY COMMANDS");
    } else {
      lines.forEach(new Main()::run);
    }
  }
}
