package calculator;

public class Main {
  public static void main(String[] arguments) {
    System.out.println(new Machine(8).process(new String[] {"PRINT", "PUSH0", "PRINT", "POPA"}));
  }
}
