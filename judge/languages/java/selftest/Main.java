import java.io.IOException;

public class Main {
  public static void main(String[] arguments) throws IOException {
    System.in.transferTo(System.out);
    System.out.flush();
  }
}
