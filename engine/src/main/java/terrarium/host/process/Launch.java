package terrarium.host.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to start a process.
 *
 * @param confinement null unless the command makes a sandbox
 */
public record Launch(List<String> command, Path folder, @Nullable Confinement confinement) {
  /**
   * What a sandbox may hold, over all its processes. It ends with its parent, and writes a line end
   * to standard error once it is set up.
   *
   * @param memoryFolders those of its folders whose files are in memory
   */
  public record Confinement(int memoryMb, int threads, List<Path> memoryFolders) {
    /** A folder that every sandbox has, and that no machine has. */
    public static final String MARK = "/.terrarium-sandbox";
  }

  /** Python otherwise orders its sets differently on each run, and holds back what it prints. */
  public static final Map<String, String> ENVIRONMENT =
      Map.of("PYTHONHASHSEED", "0", "PYTHONUNBUFFERED", "1");

  public Launch(List<String> command, Path folder) {
    this(command, folder, null);
  }
}
