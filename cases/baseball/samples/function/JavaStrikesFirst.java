/** Wrong: the hint gives strikes before balls. */
public class JavaStrikesFirst {
  static String play(int secret, int guess) {
    int[] counts = new int[2];
    for (int here = 1; here <= 100; here *= 10) {
      for (int there = 1; there <= 100; there *= 10) {
        if (secret / here % 10 == guess / there % 10) {
          counts[here == there ? 0 : 1]++;
        }
      }
    }
    String strikes = counts[0] > 0 ? counts[0] + "스트라이크 " : "";
    String balls = counts[1] > 0 ? counts[1] + "볼" : "";
    return counts[0] + counts[1] == 0 ? "낫싱" : (strikes + balls).trim();
  }
}
