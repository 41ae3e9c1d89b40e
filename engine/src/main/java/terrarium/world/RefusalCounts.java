package terrarium.world;

/** A tick's refusals of the kinds that are too common to be recorded one by one. */
@Internal
public final class RefusalCounts {
  private final World world;
  private final int reasons;
  private final int[] counts;
  private boolean anyCounted;

  public RefusalCounts(World world, int seats) {
    this.world = world;
    reasons = world.schema().refusalReasons().size();
    counts = new int[seats * reasons];
  }

  public void add(int seat, Enum<?> reason) {
    counts[seat * reasons + reason.ordinal()]++;
    anyCounted = true;
  }

  /** Emits an event for each seat and reason that was counted, and starts again. */
  public void emit() {
    for (int i = 0; anyCounted && i < counts.length; i++) {
      if (counts[i] > 0) {
        world.emit(world.schema().refused(), i / reasons, Field.NONE, i % reasons, counts[i]);
        counts[i] = 0;
      }
    }
    anyCounted = false;
  }
}
