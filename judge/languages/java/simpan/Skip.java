package simpan;

/** The work cannot be driven. Say what was looked for, what was found and what to change. */
public final class Skip extends Error {
  private static final long serialVersionUID = 1;

  public Skip(String message) {
    super(message);
  }
}
