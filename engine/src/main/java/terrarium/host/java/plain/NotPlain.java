package terrarium.host.java.plain;

/**
 * The first thing in a Java player that is not on the list of what a plain one may use.
 *
 * @param line 0 if its class does not say
 * @param member such as {@code java.nio.file.Files.readString}, or a class
 */
public record NotPlain(String file, int line, String member) {
  @Override
  public String toString() {
    return file + (line > 0 ? ":" + line : "") + " uses " + member;
  }
}
