package calculator;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A right solution: a method of an object whose constructor needs a value. */
class Machine {
  private final int capacity;
  private final Deque<Long> stack = new ArrayDeque<>();
  private final Long[] registers = new Long[2];
  private final List<Object> outputs = new ArrayList<>();

  Machine(int capacity) {
    this.capacity = capacity;
  }

  List<Object> process(String[] commands) {
    for (String command : commands) {
      if (command.matches("PUSH[012]")) {
        push(command.charAt(4) - '0');
      } else if (command.matches("POP[AB]|PRINT")) {
        pop(command);
      } else if (command.matches("ADD|SUB|SWAP")) {
        combine(command, registers[0], registers[1]);
      } else {
        outputs.add("UNKNOWN");
      }
    }
    return outputs;
  }

  private void push(long value) {
    if (stack.size() == capacity) {
      outputs.add("OVERFLOW");
    } else {
      stack.push(value);
    }
  }

  private void pop(String command) {
    if (stack.isEmpty()) {
      outputs.add("EMPTY");
    } else if ("PRINT".equals(command)) {
      outputs.add(stack.pop());
    } else {
      registers[command.charAt(3) - 'A'] = stack.pop();
    }
  }

  private void combine(String command, Long first, Long second) {
    if (first == null || second == null) {
      outputs.add("ERROR");
    } else if ("SWAP".equals(command)) {
      registers[0] = second;
      registers[1] = first;
    } else {
      push("ADD".equals(command) ? first + second : first - second);
    }
  }
}
