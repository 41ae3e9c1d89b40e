package terrarium.host.isolation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.host.process.Launch;
import terrarium.host.process.Program;

/**
 * Runs a command under bubblewrap: with no network, no sight of other processes, and only its own
 * files and its runtime, read-only. What it writes in its working folder or the temporary one goes
 * with it.
 *
 * @param files by the place in the sandbox, the file or folder that is shown there
 * @param runtime what else it needs, which is shown where it is
 */
public record Sandbox(Map<Path, Path> files, List<Path> runtime, int memoryMb) {
  private static final int MAX_THREADS = 128;
  private static final int DISK_BYTES = 64 << 20;

  /** What a JVM holds beside its heap. */
  private static final int JVM_OVERHEAD_MB = 384;

  private static final List<String> SYSTEM =
      List.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64");
  private static final Pattern SYSTEM_SETTINGS =
      Pattern.compile("alternatives|ld\\.so\\..*|localtime|timezone|java.*|python.*");
  private static final List<String> INSTALLATION =
      List.of(
          "bin",
          "lib",
          "lib64",
          "libexec",
          "share/guile",
          "pyvenv.cfg",
          "shims",
          "version",
          "versions");
  private static final Pattern ENVIRONMENT = Pattern.compile("PATH|LANG|LC_\\w+|TZ|PYTHONHASHSEED");

  /** Tells a worker what the JVM that started it has found out. */
  static final String KNOWN_TO_WORK = "terrarium.sandboxWorks";

  private static @Nullable String problem = Boolean.getBoolean(KNOWN_TO_WORK) ? "" : null;

  public static synchronized boolean isAvailable() {
    if (problem == null) {
      problem = tryOne();
    }
    return problem.isEmpty();
  }

  static synchronized boolean isKnownToWork() {
    return "".equals(problem);
  }

  /** Why there is none, and how to get one. */
  public static String whyUnavailable() {
    return "a sandbox cannot be made here ("
        + problem
        + "); it needs Linux with user namespaces allowed, and bubblewrap 0.8 or later: 'apt install bubblewrap'";
  }

  private static String tryOne() {
    if (!new Program(List.of("bwrap"), Path.of("")).exists()) {
      return "there is no bwrap on the PATH";
    }
    Launch trial =
        new Sandbox(Map.of(), List.of(), 64).around(new Launch(List.of("true"), Path.of("/")));
    try {
      Process process = new ProcessBuilder(trial.command()).redirectErrorStream(true).start();
      String said = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
      return process.onExit().join().exitValue() == 0
          ? ""
          : said.lines().findFirst().orElse("bwrap failed");
    } catch (IOException e) {
      return InputException.reason(e);
    }
  }

  /**
   * The parts of the installation that a program is in, such as a Python with its libraries, or
   * pyenv.
   */
  public static Stream<Path> installationOf(Path program) {
    try {
      return Stream.of(program.toAbsolutePath().normalize(), program.toRealPath())
          .flatMap(
              file ->
                  Stream.of("bin", "shims").anyMatch(file.resolveSibling("")::endsWith)
                      ? INSTALLATION.stream().map(file.resolveSibling("")::resolveSibling)
                      : Stream.of(file));
    } catch (IOException e) {
      throw InputException.unreadable(program, e);
    }
  }

  public Launch aroundJvm(Launch launch) {
    List<Path> java = Stream.concat(runtime.stream(), JvmCommand.files().stream()).toList();
    return new Sandbox(files, java, memoryMb + JVM_OVERHEAD_MB).around(launch);
  }

  public Launch around(Launch launch) {
    List<String> command = new ArrayList<>();
    Optional<Path> filter = Uncheck.get(SystemCallFilter::file);
    filter.ifPresent(
        file -> command.addAll(List.of("/bin/sh", "-c", "exec \"$@\" 3<\"$0\"", file.toString())));
    add(
        command,
        "bwrap --unshare-all --unshare-user --disable-userns --cap-drop ALL --die-with-parent --new-session --clearenv");
    filter.ifPresent(file -> add(command, "--seccomp 3"));
    add(command, "--proc /proc --dev /dev --setenv HOME /tmp --dir " + Launch.Confinement.MARK);
    Map<String, String> environment = new TreeMap<>(Launch.ENVIRONMENT);
    System.getenv()
        .forEach(
            (name, value) ->
                environment.compute(
                    name, (key, old) -> ENVIRONMENT.matcher(name).matches() ? value : old));
    environment.forEach((name, value) -> command.addAll(List.of("--setenv", name, value)));
    Path folder = launch.folder().toAbsolutePath().normalize();
    List<Path> writable =
        Stream.of(Path.of("/dev/shm"), Path.of("/tmp"), folder)
            .filter(place -> place.getParent() != null)
            .distinct()
            .toList();
    mounts(writable, folder).values().forEach(command::addAll);
    add(command, "--remount-ro /dev --remount-ro / --chdir");
    command.add(folder.toString());
    // The kernel's limits stop a burst. The tighter ones, of the whole tree, are kept by looking.
    add(
        command,
        "-- prlimit --core=0 --nproc="
            + 2 * MAX_THREADS
            + " --data="
            + ((2L * memoryMb + 1024) << 20)
            + " --");
    command.addAll(List.of("/bin/sh", "-c", "echo >&2; exec \"$@\"", "sh"));
    command.addAll(launch.command());
    return new Launch(
        command, Path.of("/"), new Launch.Confinement(memoryMb, MAX_THREADS, writable));
  }

  /** The options that make each place, with a folder's before those of what lies in it. */
  private Map<Path, List<String>> mounts(List<Path> writable, Path workingFolder) {
    Map<Path, List<String>> options = new TreeMap<>();
    WorkingFolder layout =
        new WorkingFolder(
            workingFolder,
            shown(),
            runtime.stream().map(path -> path.toAbsolutePath().normalize()).toList());
    layout.subfolders.forEach(place -> options.put(place, List.of("--dir", place.toString())));
    layout.shown.forEach(
        (place, source) ->
            options.put(place, List.of("--ro-bind-try", source.toString(), place.toString())));
    writable.forEach(
        place ->
            options.put(place, List.of("--size", "" + DISK_BYTES, "--tmpfs", place.toString())));
    return options;
  }

  /** Without those that lie in a folder that is shown already. */
  private Map<Path, Path> shown() {
    Stream<Path> settings =
        Stream.of(Objects.requireNonNullElse(new File("/etc").list(), new String[0]))
            .filter(SYSTEM_SETTINGS.asMatchPredicate())
            .map(name -> Path.of("/etc", name));
    Map<Path, Path> all = new TreeMap<>(files);
    Stream.of(SYSTEM.stream().map(Path::of), settings, runtime.stream())
        .flatMap(paths -> paths)
        .map(path -> path.toAbsolutePath().normalize())
        .forEach(path -> all.put(path, path));
    Set<Path> places = Set.copyOf(all.keySet());
    all.keySet()
        .removeIf(
            place ->
                Stream.iterate(place.getParent(), Objects::nonNull, Path::getParent)
                    .anyMatch(places::contains));
    return all;
  }

  private static void add(List<String> command, String words) {
    command.addAll(List.of(words.split(" ", -1)));
  }
}
