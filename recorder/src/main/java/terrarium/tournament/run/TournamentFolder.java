package terrarium.tournament.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.replay.Outcome;
import terrarium.replay.OutputFile;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.tournament.plan.Plan;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A tournament's folder. Its finished replays are the only record of progress. */
public final class TournamentFolder {
  private static final JsonMapper JSON = new JsonMapper();
  private static final String PLAN = "plan.json";
  private static final String MATCHES = "matches";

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

  public Path planFile() {
    return folder.resolve(PLAN);
  }

  public boolean hasPlan() {
    return Files.isRegularFile(folder.resolve(PLAN));
  }

  public Plan plan() {
    Path file = folder.resolve(PLAN);
    if (!hasPlan()) {
      throw new InputException(
          folder + ": it has no " + PLAN + "; name the folder that 'terrarium tournament' wrote");
    }
    try {
      JsonNode tree = JSON.readTree(file);
      if (tree.path("version").asInt(0) > Plan.VERSION) {
        throw new InputException(file + ": it is from a newer Terrarium; upgrade to read it");
      }
      return requireWhole(JSON.treeToValue(tree, Plan.class));
    } catch (JacksonException | IndexOutOfBoundsException | NullPointerException e) {
      throw new InputException(
          file + ": it is damaged; run the tournament again, which keeps the finished matches", e);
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
    return fileOf(planned, ".failed.txt");
  }

  private Path fileOf(Plan.PlannedMatch planned, String suffix) {
    return folder
        .resolve(MATCHES)
        .resolve(planned.id().substring(0, 2))
        .resolve(planned.id() + suffix);
  }

  /** Empty unless the match has a replay with a readable end. */
  public Optional<Outcome> outcomeOf(Plan.PlannedMatch planned) {
    try {
      return Files.exists(replayOf(planned))
          ? Optional.ofNullable(Overview.read(replayOf(planned)).outcome())
              .filter(outcome -> !outcome.unfinished())
          : Optional.empty();
    } catch (InputException damaged) {
      return Optional.empty();
    }
  }

  /** The plan's replays if there is a plan, and otherwise all that the path holds. */
  public List<Path> replays() {
    return hasPlan()
        ? plan().matches().map(this::replayOf).filter(Files::exists).toList()
        : ReplayFolder.listSome(folder);
  }

  /** Wanted or not. */
  public long countReplays() {
    return files().filter(file -> file.toString().endsWith(Replay.SUFFIX)).count();
  }

  /** Removes what killed runs left of matches that have since been played. */
  public void sweep() throws IOException {
    for (Path file :
        files().filter(file -> file.toString().matches(".*\\.(partial|failed\\.txt)")).toList()) {
      if (Files.exists(
          file.resolveSibling(
              file.getFileName().toString().replaceFirst("\\..*", Replay.SUFFIX)))) {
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
    return Stream.of(Objects.requireNonNullElse(parent.toFile().list(), new String[0]))
        .map(parent::resolve);
  }
}
