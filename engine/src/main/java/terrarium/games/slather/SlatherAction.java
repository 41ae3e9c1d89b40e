package terrarium.games.slather;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * What one cell does in one turn.
 *
 * @param step where a move goes; null to stay
 * @param memory the byte to keep, from 0 to 255; a Java {@code byte} will do
 * @param daughterMemory the second daughter's byte; null for the same as the first's
 */
public record SlatherAction(
    Type type, @Nullable Step step, int memory, @Nullable Integer daughterMemory) {

  /** The two things that a cell can do. */
  public enum Type {
    MOVE,
    SPLIT
  }

  /** In millimetres. One longer than 1 mm is shortened. */
  public record Step(double dx, double dy) {}

  public SlatherAction {
    requireNonNull(type, "an action needs a type");
    memory = unsigned(memory);
    daughterMemory = daughterMemory == null ? null : unsigned(daughterMemory);
  }

  public static SlatherAction move(double dx, double dy, int memory) {
    return new SlatherAction(Type.MOVE, new Step(dx, dy), memory, null);
  }

  /** Before 2 mm, this is a move of no length. */
  public static SlatherAction split(int memory, int daughterMemory) {
    return new SlatherAction(Type.SPLIT, null, memory, daughterMemory);
  }

  private static int unsigned(int memory) {
    if (memory < Byte.MIN_VALUE || memory > 0xFF) {
      throw new IllegalArgumentException("memory is one byte, from 0 to 255, not " + memory);
    }
    return memory & 0xFF;
  }
}
