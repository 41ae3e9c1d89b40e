package terrarium.host.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * How to start a player's process.
 *
 * @param memoryMb what it and all that it starts may hold, or 0 for no limit
 * @param threads how many threads and processes they may be, or 0 for no limit
 */
public record Launch(List<String> command, Path folder, int memoryMb, int threads) {
  /** Python otherwise orders its sets differently on each run, and holds back what it prints. */
  public static final Map<String, String> ENVIRONMENT =
      Map.of("PYTHONHASHSEED", "0", "PYTHONUNBUFFERED", "1");

  public Launch(List<String> command, Path folder) {
    this(command, folder, 0, 0);
  }
}
