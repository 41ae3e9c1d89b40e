package terrarium.host.isolation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.host.process.Launch;

/**
 * Runs a command under bubblewrap: with no network, no sight of other processes, a private
 * temporary folder, and only its own files and its runtime, read-only.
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

  /** Refuses, and never falls back, if this machine cannot make a sandbox. */
  public static void requireAvailable() {
    String problem;
    try {
      Launch trial =
          new Sandbox(Map.of(), List.of(), 64).around(new Launch(List.of("true"), Path.of("/")));
      Process process = new ProcessBuilder(trial.command()).redirectErrorStream(true).start();
      problem = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
      if (process.onExit().join().exitValue() == 0) {
        return;
      }
    } catch (IOException e) {
      problem = "there is no bwrap on the PATH";
    }
    throw new InputException(
        "a sandbox cannot be made here ("
            + problem.lines().findFirst().orElse("bwrap failed")
            + "); it needs Linux with user namespaces allowed, and bubblewrap 0.8 or later: 'apt install bubblewrap'");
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
    List<Path> java =
        Stream.of(runtime, ChildJvm.classPath(), List.of(Path.of(System.getProperty("java.home"))))
            .flatMap(List::stream)
            .toList();
    return new Sandbox(files, java, memoryMb + JVM_OVERHEAD_MB).around(launch);
  }

  public Launch around(Launch launch) {
    List<String> command = new ArrayList<>();
    add(
        command,
        "bwrap --unshare-all --unshare-user --disable-userns --cap-drop ALL --die-with-parent --new-session --clearenv");
    add(
        command,
        "--proc /proc --dev /dev --size "
            + DISK_BYTES
            + " --tmpfs /dev/shm --size "
            + DISK_BYTES
            + " --tmpfs /tmp --setenv HOME /tmp");
    Map<String, String> environment = new TreeMap<>(Launch.ENVIRONMENT);
    System.getenv()
        .forEach(
            (name, value) ->
                environment.compute(
                    name, (key, old) -> ENVIRONMENT.matcher(name).matches() ? value : old));
    environment.forEach((name, value) -> command.addAll(List.of("--setenv", name, value)));
    String folder = launch.folder().toAbsolutePath().normalize().toString();
    command.addAll(List.of("--dir", folder));
    mounts()
        .forEach(
            (place, source) ->
                command.addAll(List.of("--ro-bind-try", source.toString(), place.toString())));
    add(command, "--remount-ro /dev --remount-ro / --chdir");
    command.add(folder);
    // The kernel's limits stop a burst. The tighter ones, of the whole tree, are kept by looking.
    add(
        command,
        "-- prlimit --core=0 --nproc="
            + 2 * MAX_THREADS
            + " --data="
            + ((2L * memoryMb + 1024) << 20)
            + " --");
    command.addAll(launch.command());
    return new Launch(command, Path.of("/"), memoryMb, MAX_THREADS);
  }

  /** In order of place, and without those that lie in a folder that is shown already. */
  private Map<Path, Path> mounts() {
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
