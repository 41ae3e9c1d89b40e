package terrarium.progress;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One part of a command's work, from its start until it is closed. Any thread may use it. */
public final class Stage implements AutoCloseable {
  public static final String PERCENT = "%";

  private final String work;
  private final long total;
  private final String unit;
  private final AtomicLong steps = new AtomicLong();
  private final LongSupplier done;
  private final boolean isDetail;
  private final Consumer<Stage> ending;
  private final long start = System.nanoTime();
  private volatile boolean mayEndEarly;
  private volatile String remark = "";

  Stage(
      String work,
      long total,
      String unit,
      @Nullable LongSupplier done,
      boolean isDetail,
      Consumer<Stage> ending) {
    this.work = work;
    this.total = total;
    this.unit = unit;
    this.done = done == null ? steps::get : done;
    this.isDetail = isDetail;
    this.ending = ending;
  }

  /** For work that stops as soon as it has its answer. */
  public Stage mayEndEarly() {
    mayEndEarly = true;
    return this;
  }

  public void step() {
    step(1);
  }

  public void step(long count) {
    steps.addAndGet(count);
  }

  public void setRemark(String text) {
    remark = text;
  }

  boolean isDetail() {
    return isDetail;
  }

  Duration age() {
    return Duration.ofNanos(System.nanoTime() - start);
  }

  String line(Duration age) {
    long count = done.getAsLong();
    String amount =
        unit.equals(PERCENT)
            ? count > 0 ? count + "%, " : ""
            : total > 0
                ? count + " of " + total + " " + unit + ", "
                : count > 0 ? count + " " + unit + ", " : "";
    String time =
        count <= 0 || count >= total
            ? roughly(age.toMillis() / 1e3) + " so far"
            : (mayEndEarly ? "at most " : "about ")
                + roughly(age.toMillis() / 1e3 * (total - count) / count)
                + " left";
    return work + ": " + amount + time + (remark.isEmpty() ? "" : ". " + remark);
  }

  public static String roughly(double seconds) {
    if (seconds < 120) {
      return Math.round(Math.ceil(seconds)) + " s";
    }
    return seconds < 7200 ? Math.round(seconds / 60) + " min" : Math.round(seconds / 3600) + " h";
  }

  @Override
  public void close() {
    ending.accept(this);
  }
}
