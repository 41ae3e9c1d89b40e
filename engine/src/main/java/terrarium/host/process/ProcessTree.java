package terrarium.host.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A player's process and all that it starts. */
final class ProcessTree {
  /** Children inherit it, so those whose parent has died can still be found. */
  private static final String BADGE = "TERRARIUM_SEAT";

  private static final int LOOKS_PER_CENSUS = 20;
  private static final long GRACE_SECONDS = 2;

  private final String badge = UUID.randomUUID().toString();
  private final Process root;
  private final Thread atShutdown = new Thread(this::kill);
  private final Set<ProcessHandle> known = ConcurrentHashMap.newKeySet();
  private final Map<ProcessHandle, Long> cpuNanos = new HashMap<>();
  private int looks;
  private boolean gotCpu;

  ProcessTree(Program command) throws IOException {
    ProcessBuilder builder = command.builder();
    builder.environment().put(BADGE, badge);
    // Python otherwise orders its sets differently on each run, and holds back what it prints.
    builder.environment().putIfAbsent("PYTHONHASHSEED", "0");
    builder.environment().putIfAbsent("PYTHONUNBUFFERED", "1");
    root = builder.start();
    known.add(root.toHandle());
    Runtime.getRuntime().addShutdownHook(atShutdown);
  }

  Process root() {
    return root;
  }

  /** Notes its descendants, which can no longer be asked for once it has ended. */
  void remember() {
    root.descendants().forEach(known::add);
  }

  long cpuNanos() {
    if (looks++ % LOOKS_PER_CENSUS == 1) {
      remember();
    }
    known.removeIf(process -> !process.isAlive());
    long before = cpuNanos.values().stream().mapToLong(Long::longValue).sum();
    known.forEach(
        process ->
            process
                .info()
                .totalCpuDuration()
                .ifPresent(cpu -> cpuNanos.put(process, cpu.toNanos())));
    long now = cpuNanos.values().stream().mapToLong(Long::longValue).sum();
    gotCpu = now > before;
    return now;
  }

  /** Where there is no /proc, a process that is waiting for a core looks asleep. */
  boolean canRun() {
    return known.stream().anyMatch(ProcessTree::hasRunnableThread)
        || (gotCpu && !Files.isDirectory(Path.of("/proc/self")));
  }

  private static boolean hasRunnableThread(ProcessHandle process) {
    File[] threads = new File("/proc/" + process.pid() + "/task").listFiles();
    return threads != null
        && Stream.of(threads)
            .anyMatch(
                thread -> read(thread.toPath().resolve("stat")).matches("(?s).*\\) [RDTt] [^)]*"));
  }

  /** Ends them all, from any thread. */
  void kill() {
    for (List<ProcessHandle> alive = members(); !alive.isEmpty(); alive = members()) {
      alive.forEach(ProcessHandle::destroyForcibly);
      known.removeAll(alive);
    }
  }

  void close() {
    kill();
    try {
      root.waitFor(GRACE_SECONDS, TimeUnit.SECONDS);
      root.destroyForcibly();
      Runtime.getRuntime().removeShutdownHook(atShutdown);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IllegalStateException ignored) {
      // The JVM is shutting down, and the hook is doing the same work.
    }
  }

  private List<ProcessHandle> members() {
    Stream<ProcessHandle> family =
        List.copyOf(known).stream()
            .flatMap(process -> Stream.concat(process.descendants(), Stream.of(process)));
    Stream<ProcessHandle> badged =
        ProcessHandle.allProcesses()
            .filter(
                process -> read(Path.of("/proc/" + process.pid() + "/environ")).contains(badge));
    return Stream.concat(family, badged).distinct().toList();
  }

  private static String read(Path procFile) {
    try {
      return new String(Files.readAllBytes(procFile), UTF_8);
    } catch (IOException goneOrForbidden) {
      return "";
    }
  }
}
