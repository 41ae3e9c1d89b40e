package terrarium.host.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.host.files.FileNames;
import terrarium.host.files.OperatingSystem;
import terrarium.host.files.PlayerPaths;

/** A command that speaks the player protocol. It is run in a folder, without a shell. */
public record Program(List<String> words, Path folder) {
  private static final Pattern SHEBANG =
      Pattern.compile("#! ?(?:\\S*/env +(?:-\\S+ +)*)?([\\w./-]+)");
  private static final int SHEBANG_BYTES = 128;

  /**
   * The program that a script's first line asks for. A bare name is never a file of the player's.
   */
  public Optional<Program> interpreter() {
    if (!isPath(words.get(0))) {
      return Optional.empty();
    }
    try (InputStream script = Files.newInputStream(folder.resolve(words.get(0)))) {
      Matcher shebang = SHEBANG.matcher(new String(script.readNBytes(SHEBANG_BYTES), UTF_8));
      return shebang.lookingAt()
          ? Optional.of(new Program(List.of(shebang.group(1)), folder))
          : Optional.empty();
    } catch (IOException notAFileHere) {
      return Optional.empty();
    }
  }

  public static Program parse(String command, Path folder) {
    Program program = new Program(CommandWords.split(command), folder);
    program.words.stream()
        .filter(word -> isPath(word) || word.matches("\\S+\\.\\w+"))
        .forEach(FileNames::requireWritable);
    Optional<String> missing =
        Stream.concat(Stream.of(program), program.interpreter().stream())
            .filter(needed -> !needed.exists())
            .map(needed -> needed.words.get(0))
            .findFirst();
    if (missing.isPresent()) {
      throw new InputException(
          "exec:"
              + command
              + ": there is no program "
              + missing.get()
              + "; check its name, the PATH, and that it is executable");
    }
    return program;
  }

  public boolean exists() {
    return executable().isPresent();
  }

  public Optional<Path> executable() {
    String name = words.get(0);
    return (isPath(name) ? Stream.of(folder) : searchPath())
        .flatMap(place -> Stream.of(place.resolve(name), place.resolve(name + ".exe")))
        .filter(
            file -> (Files.isRegularFile(file) && Files.isExecutable(file)) || isStoreAlias(file))
        .findFirst();
  }

  /** Windows' Store installs a program as a link that Java cannot follow. */
  private static boolean isStoreAlias(Path file) {
    return file.resolveSibling("").endsWith("WindowsApps")
        && Files.exists(file, LinkOption.NOFOLLOW_LINKS);
  }

  private static boolean isPath(String word) {
    return word.contains("/") || word.contains(File.separator);
  }

  /**
   * Its folder is its script's, and otherwise the one that it runs in. The script is the first
   * word, or else the first after it that is no option.
   */
  public PlayerPaths paths() {
    List<String> plain = new ArrayList<>();
    List<Path> named = new ArrayList<>();
    for (String word : words) {
      Optional<Path> path = plain.isEmpty() && isInstalled() ? Optional.empty() : pathNamedBy(word);
      path.ifPresent(named::add);
      plain.add(
          path.isPresent() || plain.isEmpty()
              ? word.replaceFirst("^(-[\\w-]+=)?(?:.*[/\\\\])?", "$1")
              : word);
    }
    Optional<Path> script =
        words.stream()
            .skip(isRuntime() ? 1 : 0)
            .filter(word -> !word.startsWith("-"))
            .findFirst()
            .flatMap(this::pathNamedBy)
            .filter(Files::isRegularFile);
    return new PlayerPaths(
        PlayerPaths.Kind.PROGRAM,
        plain,
        named,
        script.flatMap(PlayerPaths::folderOf).or(() -> Optional.of(folder)));
  }

  private Optional<Path> pathNamedBy(String word) {
    return Stream.of(word.replaceFirst("^-[\\w-]+=", ""))
        .filter(name -> !name.matches("(?s)[./]*|.*\0.*"))
        .map(
            name ->
                new File(name).isAbsolute()
                    ? new File(name)
                    : new File(folder.toAbsolutePath().toFile(), name))
        .filter(file -> file.isFile() || file.isDirectory())
        .map(File::toPath)
        .findFirst();
  }

  /** Whether its first word is what runs the player, and not the player itself. */
  public boolean isRuntime() {
    return isInstalled() || isInterpreter();
  }

  /** A program on the PATH is the machine's, and no part of the player. */
  private boolean isInstalled() {
    return !isPath(words.get(0))
        || searchPath().anyMatch(place -> place.equals(Path.of(words.get(0)).getParent()));
  }

  /**
   * Such as {@code venv/bin/python}, which works only where it is, among files that are not the
   * player's.
   */
  private boolean isInterpreter() {
    return words.size() > 1 && words.get(0).matches("(?i).*[/\\\\](bin|Scripts)[/\\\\][^/\\\\]+");
  }

  private static Stream<Path> searchPath() {
    return Stream.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator, -1))
        .map(place -> place.replace("\"", ""))
        .map(Path::of);
  }

  /**
   * The command as it is typed after {@code exec:}, with each of the player's absolute paths
   * changed.
   */
  public String commandWith(UnaryOperator<String> place) {
    List<String> moved = new ArrayList<>();
    for (String word : words) {
      String path = word.replaceFirst("^-[\\w-]+=", "");
      String option = word.substring(0, word.length() - path.length());
      boolean stays = moved.isEmpty() && isRuntime();
      String now =
          stays
              ? isPath(word) ? folder.resolve(word).toAbsolutePath().toString() : word
              : new File(path).isAbsolute() && pathNamedBy(word).isPresent()
                  ? option + place.apply(path)
                  : word;
      moved.add("'" + now.replace("'", "'\\''") + "'");
    }
    return String.join(" ", moved);
  }

  public Launch launch() {
    List<String> command = new ArrayList<>(words);
    command.set(
        0,
        isPath(words.get(0))
            ? folder.resolve(words.get(0)).toAbsolutePath().toString()
            : words.get(0));
    return new Launch(command, folder.toAbsolutePath());
  }

  /** Its script, if it has one, or else the program itself. */
  public Path script() {
    String named =
        words.stream()
            .skip(1)
            .filter(
                word ->
                    word.matches(
                        OperatingSystem.IS_WINDOWS
                            ? "(\\w:)?[\\w./\\\\-]+\\.\\w+"
                            : "[\\w./-]+\\.\\w+"))
            .findFirst()
            .orElse(words.get(0));
    return Path.of(named);
  }

  /** The command without absolute paths, which say more about a machine than a replay should. */
  public String label() {
    return words.stream()
        .map(
            word ->
                word.matches("(?s).*[\\s'\"\\\\].*")
                    ? "..."
                    : word.replaceAll("(^|[=:])(/[^/:]+)+/", "$1"))
        .collect(joining(" "));
  }
}
