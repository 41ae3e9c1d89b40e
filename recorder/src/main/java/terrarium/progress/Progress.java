package terrarium.progress;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongSupplier;

/**
 * The stages that one command has under way. Work only counts, and a display looks now and then.
 */
public final class Progress {
  private final List<Stage> stages = new CopyOnWriteArrayList<>();

  /** Work on a number of things, such as matches, that counts them itself. */
  public Stage start(String work, long total, String unit) {
    return add(new Stage(work, total, unit, null, total < 2, stages::remove));
  }

  /**
   * Work on one thing, which is shown only while there is no work on several.
   *
   * @param total 0 if it is not known
   */
  public Stage follow(String work, LongSupplier done, long total, String unit) {
    return add(new Stage(work, total, unit, done, true, stages::remove));
  }

  /** Work that cannot be counted, and is shown between the stages that can. */
  public Stage follow(String work) {
    return follow(work, () -> 0, 0, "");
  }

  private Stage add(Stage stage) {
    stages.add(stage);
    return stage;
  }

  /** Of the latest stage that has lasted so long. */
  public Optional<String> line(Duration leastAge) {
    return stages.stream()
        .filter(stage -> stage.age().compareTo(leastAge) >= 0)
        .reduce((outer, inner) -> inner.isDetail() && !outer.isDetail() ? outer : inner)
        .map(stage -> stage.line(stage.age()));
  }
}
