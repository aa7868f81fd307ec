import java.util.Scanner;

public class Main {
  public static void main(String[] arguments) {
    Scanner input = new Scanner(System.in);
    while (input.hasNextLine()) {
      int command = input.nextLine();
      System.out.println(command);
    }
  }
}
