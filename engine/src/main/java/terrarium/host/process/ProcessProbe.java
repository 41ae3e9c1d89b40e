package terrarium.host.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads what the system knows of a process: from /proc, and where there is none, from the JDK. */
enum ProcessProbe {
  PROC {
    private static final long NANOS_PER_TICK = 10_000_000;

    @Override
    Usage usageOf(ProcessHandle process) {
      String[] stat = statOf(Path.of("/proc/" + process.pid()));
      if (stat.length < 22) {
        return Usage.NONE;
      }
      // Its own time, and that of the children that it has waited for.
      long ticks =
          IntStream.rangeClosed(11, 14).mapToLong(field -> Long.parseLong(stat[field])).sum();
      return new Usage(ticks * NANOS_PER_TICK, Integer.parseInt(stat[17]), canRun(stat[0]));
    }

    @Override
    Stream<ProcessHandle> childrenOf(ProcessHandle process) {
      if (!Files.exists(Path.of("/proc/thread-self/children"))) {
        return process.children();
      }
      return threadsOf(process)
          .flatMap(thread -> Stream.of(read(thread.resolve("children")).split(" ")))
          .filter(pid -> !pid.isBlank())
          .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream());
    }

    @Override
    boolean anyCanRun(Collection<ProcessHandle> processes) {
      return processes.stream()
          .flatMap(ProcessProbe::threadsOf)
          .anyMatch(thread -> canRun(statOf(thread)[0]));
    }

    /** Only those that started since the root are read, unless process ids have wrapped round. */
    @Override
    Stream<ProcessHandle> carrying(String tag, ProcessHandle root) {
      String last = read(Path.of("/proc/loadavg")).strip().replaceFirst(".* ", "");
      long first = !last.isEmpty() && Long.parseLong(last) >= root.pid() ? root.pid() : 0;
      return Stream.of(Objects.requireNonNullElse(new File("/proc").list(), new String[0]))
          .filter(name -> Character.isDigit(name.charAt(0)) && Long.parseLong(name) >= first)
          .filter(pid -> read(Path.of("/proc", pid, "environ")).contains(tag))
          .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream());
    }
  },

  PORTABLE {
    @Override
    Usage usageOf(ProcessHandle process) {
      return new Usage(
          process.info().totalCpuDuration().map(Duration::toNanos).orElse(0L), 1, false);
    }

    @Override
    Stream<ProcessHandle> childrenOf(ProcessHandle process) {
      try {
        return process.children();
      } catch (RuntimeException listChangedMeanwhile) {
        return Stream.empty();
      }
    }

    /**
     * The JDK cannot tell. On macOS it cannot tell another process's CPU time either, so a yes
     * would let an endless loop run free of charge.
     */
    @Override
    boolean anyCanRun(Collection<ProcessHandle> processes) {
      return false;
    }

    @Override
    Stream<ProcessHandle> carrying(String tag, ProcessHandle root) {
      return Stream.empty();
    }
  };

  static final ProcessProbe HERE = Files.exists(Path.of("/proc/self/stat")) ? PROC : PORTABLE;

  /** Whether a main thread could run comes with the rest, and saves looking at every thread. */
  record Usage(long cpuNanos, int threads, boolean mainThreadCanRun) {
    static final Usage NONE = new Usage(0, 0, false);

    Usage plus(Usage other) {
      return new Usage(
          cpuNanos + other.cpuNanos,
          threads + other.threads,
          mainThreadCanRun || other.mainThreadCanRun);
    }
  }

  abstract Usage usageOf(ProcessHandle process);

  abstract Stream<ProcessHandle> childrenOf(ProcessHandle process);

  /** Whether any is running, waiting for a core or the disk, or suspended. */
  abstract boolean anyCanRun(Collection<ProcessHandle> processes);

  /** The processes with this text in their environment. */
  abstract Stream<ProcessHandle> carrying(String tag, ProcessHandle root);

  private static boolean canRun(String state) {
    return !state.isEmpty() && "RDTt".indexOf(state.charAt(0)) >= 0;
  }

  private static Stream<Path> threadsOf(ProcessHandle process) {
    return Stream.of(
            Objects.requireNonNullElse(
                new File("/proc/" + process.pid() + "/task").listFiles(), new File[0]))
        .map(File::toPath);
  }

  /** The fields after the command's name, of which the first is the state. */
  private static String[] statOf(Path folder) {
    String stat = read(folder.resolve("stat"));
    return stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
  }

  static String read(Path procFile) {
    try {
      return new String(Files.readAllBytes(procFile), UTF_8);
    } catch (IOException goneOrForbidden) {
      return "";
    }
  }
}
