package terrarium.replay;

/** The ticks from first to last, both included. */
public record TickRange(int first, int last) {
  public boolean contains(int tick) {
    return tick >= first && tick <= last;
  }

  @Override
  public String toString() {
    return first == last ? "tick " + first : "ticks " + first + " to " + last;
  }
}
