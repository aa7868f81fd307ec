import java.util.ArrayList;
import java.util.List;
import java.util.Stack;

/** Wrong: popping an empty stack throws. */
public class JavaPopsUnchecked {
  static List<String> solution(List<String> commands) {
    Stack<Long> stack = new Stack<>();
    Long[] held = new Long[2];
    List<String> outputs = new ArrayList<>();
    for (String command : commands) {
      if (command.matches("ADD|SUB|SWAP") && (held[0] == null || held[1] == null)) {
        outputs.add("ERROR");
      } else if (command.matches("PUSH[012]|ADD|SUB") && stack.size() == 8) {
        outputs.add("OVERFLOW");
      } else if (command.matches("PUSH[012]")) {
        stack.push(Long.valueOf(command.substring(4)));
      } else if (command.matches("ADD|SUB")) {
        stack.push("ADD".equals(command) ? held[0] + held[1] : held[0] - held[1]);
      } else if ("SWAP".equals(command)) {
        held = new Long[] {held[1], held[0]};
      } else if (command.matches("POP[AB]")) {
        held[command.charAt(3) - 'A'] = stack.pop();
      } else {
        outputs.add("PRINT".equals(command) ? stack.pop().toString() : "UNKNOWN");
      }
    }
    return outputs;
  }
}
