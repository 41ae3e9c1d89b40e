package terrarium.tournament.run;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.game.Sha256;
import terrarium.replay.OutputFile;
import terrarium.replay.OutputFormat;
import terrarium.replay.Replay;
import terrarium.tournament.index.ReplayIndex;
import terrarium.tournament.plan.Plan;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A tournament's folder. Its finished replays are the only record of progress. */
public final class TournamentFolder {
  public static final String PLAN = "plan.json";
  public static final String FAILURE_SUFFIX = ".failed.txt";

  /** Where a shared copy has the superseded replays that had to lose their names. */
  public static final String SUPERSEDED = "superseded";

  private static final JsonMapper JSON = new JsonMapper();
  private static final Duration ABANDONED_AFTER = Duration.ofDays(1);
  private static final Path MATCHES = ReplayIndex.MATCHES;

  private static final String ID = "[0-9a-f]{20}";

  private final Path folder;

  public TournamentFolder(Path folder) {
    this.folder = folder;
  }

  /** The folder whose match this file would be, going by where it lies. */
  public static Optional<Path> folderHolding(Path replay) {
    return Optional.ofNullable(replay.getParent())
        .map(Path::getParent)
        .filter(matches -> matches.endsWith(MATCHES))
        .map(Path::getParent);
  }

  /** Whether a replay lies where a match of this plan, or of an earlier one, would. */
  public boolean holdsAsMatch(Path replay) {
    return folder.resolve(SUPERSEDED).equals(replay.getParent())
        || (folderHolding(replay).filter(folder::equals).isPresent()
            && StoredNames.isOfAMatch(replay.getFileName().toString(), Replay.SUFFIX));
  }

  /**
   * Whether its {@code plan.json} is a tournament's, even a damaged one, and not another program's.
   */
  public boolean isTournament() {
    try {
      return hasPlan() && (Files.isDirectory(folder.resolve(MATCHES)) || readPlan().isPresent());
    } catch (InputException ofAnUnknownVersion) {
      return false;
    }
  }

  public Path planFile() {
    return folder.resolve(PLAN);
  }

  /** A damaged plan is known by the matches beside it. */
  public OutputFormat planFormat() {
    return OutputFormat.PLAN.or(
        plan -> files().anyMatch(file -> file.getFileName().toString().matches(ID + "\\..*")));
  }

  /** Whether a folder is this one, or holds the results of any tournament. */
  public boolean isResults(Path other) {
    return other.equals(folder.toAbsolutePath().normalize())
        || (Files.isRegularFile(other.resolve(PLAN)) && Files.isDirectory(other.resolve(MATCHES)));
  }

  /** The plan of an earlier run, unless there was none or it is damaged. */
  public Optional<Plan> earlierPlan() {
    return hasPlan() ? readPlan() : Optional.empty();
  }

  public boolean hasPlan() {
    return Files.isRegularFile(folder.resolve(PLAN));
  }

  public Plan plan() {
    if (!hasPlan()) {
      throw new InputException(
          folder
              + (Files.exists(folder) ? ": it has no " + PLAN : ": no such folder")
              + "; name the folder that 'terrarium tournament' wrote");
    }
    return readPlan()
        .orElseThrow(
            () ->
                new InputException(
                    planFile()
                        + ": it is damaged; run the tournament again, which keeps the finished matches"));
  }

  private Optional<Plan> readPlan() {
    Path file = planFile();
    try {
      JsonNode tree = JSON.readTree(file);
      if (tree.path("version").asInt(0) > Plan.VERSION) {
        throw new InputException(file + ": it is from a newer Terrarium; upgrade to read it");
      }
      return Optional.of(requireWhole(JSON.treeToValue(tree, Plan.class)));
    } catch (JacksonException
        | IndexOutOfBoundsException
        | NullPointerException
        | IllegalArgumentException damaged) {
      return Optional.empty();
    }
  }

  private static Plan requireWhole(Plan plan) {
    plan.lineups()
        .forEach(
            lineups ->
                lineups.forEach(
                    lineup ->
                        lineup.forEach(
                            player -> requireNonNull(plan.players().get(player).name()))));
    plan.samples().values().forEach(sample -> sample.checkFor(plan.players().size()));
    Objects.checkIndex(0, plan.matches().limit(1).toList().size());
    return plan;
  }

  public void write(Plan plan) throws IOException {
    OutputFile.write(folder.resolve(PLAN), JSON.writeValueAsBytes(plan));
  }

  public Path replayOf(Plan.PlannedMatch planned) {
    return fileOf(planned, Replay.SUFFIX);
  }

  /** Where the cause is kept if the match was lost. */
  public Path failureOf(Plan.PlannedMatch planned) {
    return fileOf(planned, FAILURE_SUFFIX);
  }

  /** Where the time limits are kept, if a player in the match timed out. */
  Path limitsOf(Plan.PlannedMatch planned) {
    return fileOf(planned, ".limits.txt");
  }

  /** Keeps runs of any other plan out of the folder, until the result is closed. */
  public Closeable claimFor(Plan plan) throws IOException {
    return PlanLock.take(Files.createDirectories(folder), JSON.writeValueAsString(plan));
  }

  private Path fileOf(Plan.PlannedMatch planned, String suffix) {
    return folder
        .resolve(MATCHES)
        .resolve(planned.id().substring(0, 2))
        .resolve(planned.id() + suffix);
  }

  /** Moves a file out of the results, under a name that no reader takes for a replay. */
  Path setAside(Path file) throws IOException {
    Path aside = Files.createDirectories(folder.resolve("set-aside"));
    return Files.move(
        file,
        aside.resolve(file.getFileName() + "." + Sha256.of(file).substring(0, 8)),
        StandardCopyOption.REPLACE_EXISTING);
  }

  StoredNames storedNames() {
    return new StoredNames(entriesOf(folder.resolve(MATCHES)).flatMap(TournamentFolder::namesIn));
  }

  /**
   * Removes what killed runs left of the plan, of matches that have since been played, and of
   * others long ago. Another run may be writing the rest.
   */
  void sweep() throws IOException {
    for (Path file :
        Stream.concat(files(), entriesOf(folder))
            .filter(
                file ->
                    Stream.of(OutputFile.TEMPORARY_SUFFIX, FAILURE_SUFFIX)
                        .anyMatch(file.toString()::endsWith))
            .toList()) {
      String name = file.getFileName().toString();
      boolean isAbandoned =
          name.matches(ID + "\\..*\\.partial")
              && file.toFile().lastModified()
                  < System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
      if (isAbandoned
          || name.startsWith(PLAN + ".")
          || (name.matches(ID + "\\..*")
              && Files.exists(file.resolveSibling(name.replaceFirst("\\..*", Replay.SUFFIX))))) {
        Files.deleteIfExists(file);
      }
    }
  }

  /**
   * Lists names only, a subfolder at a time, because another run may be moving files into place.
   */
  private Stream<Path> files() {
    return entriesOf(folder.resolve(MATCHES)).flatMap(TournamentFolder::entriesOf);
  }

  private static Stream<Path> entriesOf(Path parent) {
    return namesIn(parent).map(parent::resolve);
  }

  private static Stream<String> namesIn(Path parent) {
    return Stream.of(Objects.requireNonNullElse(parent.toFile().list(), new String[0]));
  }
}
