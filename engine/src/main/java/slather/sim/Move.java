package slather.sim;

/** A step or a split. */
public class Move {
  public final Point vector;
  public final boolean reproduce;
  public final byte memory;
  public final byte daughter_memory;

  public Move(Point vector, byte memory) {
    this(vector, false, memory, (byte) 0);
  }

  public Move(boolean reproduce, byte memory, byte daughter_memory) {
    this(new Point(0, 0), reproduce, memory, daughter_memory);
  }

  private Move(Point vector, boolean reproduce, byte memory, byte daughterMemory) {
    this.vector = vector;
    this.reproduce = reproduce;
    this.memory = memory;
    this.daughter_memory = daughterMemory;
  }
}
