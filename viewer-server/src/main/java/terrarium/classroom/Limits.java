package terrarium.classroom;

import java.time.Duration;

/** What one group may use. docs/class.md lists the same numbers. */
public final class Limits {
  public static final long MIB = 1 << 20;

  public static final int GROUPS = 200;
  public static final long HAND_IN_BYTES = 32 * MIB;
  public static final long REPLAY_BYTES = 64 * MIB;
  public static final int USUAL_DISK_MIB = 1024;
  public static final int TITLE_CHARS = 200;

  public static final int CHECKS_WAITING = 3;
  public static final int PRACTICE_WAITING = 10;
  public static final int PRACTICE_KEPT = 100;

  public static final int UPLOADS_AN_HOUR = 60;
  public static final int WRITES_AN_HOUR = 600;
  public static final int ROUND_ZIPS_AN_HOUR = 30;
  public static final int RERUNS_A_MINUTE = 60;
  public static final int REQUESTS_A_MINUTE = 6000;
  public static final int REQUESTS_AT_ONCE = 32;

  public static final Duration CHECK_TIME = Duration.ofMinutes(5);
  public static final Duration PRACTICE_TIME = Duration.ofMinutes(10);
  public static final Duration SHARE_TIME = Duration.ofMinutes(1);

  private Limits() {}

  public static String tooLarge(long limit) {
    return "The file passes the limit of " + limit / MIB + " MiB.";
  }
}
