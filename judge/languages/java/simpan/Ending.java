package simpan;

/** How a run of the student's code ended. */
public final class Ending {
  private final int status;
  private final Throwable error;

  public Ending(int status, Throwable error) {
    this.status = status;
    this.error = error;
  }

  /** The exit status that a process would have had. */
  public int status() {
    return status;
  }

  /** What the main thread threw, or null. */
  public Throwable error() {
    return error;
  }
}
