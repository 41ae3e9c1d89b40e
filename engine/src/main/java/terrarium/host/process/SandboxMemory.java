package terrarium.host.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Counts all the memory of a sandbox: its processes', and what it keeps in files. */
final class SandboxMemory {
  private static final Pattern SIZE =
      Pattern.compile("(?m)^(RssAnon|RssFile|RssShmem|VmSwap|HugetlbPages):\\s*(\\d+) kB");
  private static final int BLOCK_BYTES = 512;

  private SandboxMemory() {}

  static boolean passesLimit(Collection<ProcessHandle> processes, Launch.Confinement limits) {
    List<Path> folders =
        processes.stream().map(process -> Path.of("/proc/" + process.pid())).toList();
    long room = (long) limits.memoryMb() << 20;
    long mappedFromFiles = 0;
    for (Path process : folders) {
      for (Matcher size = SIZE.matcher(ProcessProbe.read(process.resolve("status")));
          size.find(); ) {
        long bytes = Long.parseLong(size.group(2)) << 10;
        if (size.group(1).equals("RssShmem")) {
          mappedFromFiles += bytes;
        } else {
          room -= bytes;
        }
      }
    }
    long roomForUnnamed = room - bytesInFolders(folders, limits);
    List<File> unnamed = unnamedFilesOf(folders);
    // A file may have holes, but its length is the quicker to ask for.
    return mappedFromFiles > room
        || (unnamed.stream().mapToDouble(File::length).sum() > roomForUnnamed
            && bytesHeldBy(unnamed) > roomForUnnamed);
  }

  /** Until a process is inside the sandbox, its root is the machine's. */
  private static long bytesInFolders(List<Path> processes, Launch.Confinement limits) {
    return processes.stream()
        .map(process -> process + "/root")
        .filter(root -> new File(root + Launch.Confinement.MARK).exists())
        .limit(1)
        .flatMap(root -> limits.memoryFolders().stream().map(folder -> new File(root + folder)))
        // In this order, a sandbox that ends meanwhile gives no more than zero.
        .mapToLong(folder -> Math.max(0, -folder.getFreeSpace() + folder.getTotalSpace()))
        .sum();
  }

  /** Those that {@code memfd_create} made, each once. */
  private static List<File> unnamedFilesOf(List<Path> processes) {
    Map<Object, File> files = new HashMap<>();
    for (Path process : processes) {
      for (File open :
          Objects.requireNonNullElse(process.resolve("fd").toFile().listFiles(), new File[0])) {
        try {
          if (Files.readSymbolicLink(open.toPath()).toString().startsWith("/memfd:")) {
            files.put(Files.getAttribute(open.toPath(), "unix:ino"), open);
          }
        } catch (IOException ignored) {
          // It has been closed.
        }
      }
    }
    return List.copyOf(files.values());
  }

  /** The JDK does not tell a file's blocks. */
  private static long bytesHeldBy(List<File> files) {
    List<String> command = new ArrayList<>(List.of("stat", "--dereference", "--format=%b"));
    files.forEach(file -> command.add(file.toString()));
    try (BufferedReader blocks =
        new ProcessBuilder(command)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start()
            .inputReader(UTF_8)) {
      return blocks.lines().mapToLong(Long::parseLong).sum() * BLOCK_BYTES;
    } catch (IOException triedAgainAtTheNextSample) {
      return 0;
    }
  }
}
