package terrarium.analysis.sql;

import static java.util.stream.Collectors.toMap;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.Function;
import terrarium.game.InputException;
import terrarium.game.Sha256;
import terrarium.progress.Progress;
import terrarium.progress.Stage;
import terrarium.replay.Header;
import terrarium.replay.Overview;
import terrarium.replay.ReplayFolder;
import terrarium.tournament.index.IndexedReplay;
import terrarium.tournament.index.ReplayIndex;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.StoredMatch;
import terrarium.tournament.run.TournamentFolder;
import terrarium.tournament.run.TournamentReader;

/**
 * The replays that a folder's tables are made from. Of a tournament's folder, they are the usable
 * matches of its plan.
 */
final class ReplayCatalog {
  /**
   * A replay that can be read.
   *
   * @param stamp changes whenever the file does
   * @param shape the same for all replays that bring the same tables and columns
   * @param versions each player's fingerprint, if a plan wants this match
   */
  record Entry(
      Path file, String stamp, List<Object> shape, int ticks, Map<String, String> versions) {}

  private final Path folder;
  private final ReplayIndex index = ReplayIndex.ofThisUser();
  private final Map<IndexedReplay.Conditions, List<Object>> shapes = new ConcurrentHashMap<>();
  private final Map<Path, String> complaints = new ConcurrentSkipListMap<>();
  private final List<Entry> entries;

  ReplayCatalog(Path path, Consumer<String> warnings, Progress progress) {
    folder = Files.isDirectory(path) ? path : path.resolveSibling("");
    TournamentFolder results = new TournamentFolder(path);
    entries = results.hasPlan() ? plannedIn(results, progress) : allIn(path, progress);
    complaints.values().forEach(warnings);
    if (entries.isEmpty()) {
      throw new InputException(
          path
              + (results.hasPlan()
                  ? ": none of its plan's matches has been played"
                  : ": it has no replay that can be read"));
    }
  }

  private List<Entry> plannedIn(TournamentFolder results, Progress progress) {
    Plan plan = results.plan();
    List<Path> played = new ArrayList<>();
    new TournamentReader(results, plan, index, progress)
        .forEach(
            match -> {
              if (match.stored() instanceof StoredMatch.Played) {
                played.add(results.replayOf(match.planned()));
              } else if (match.stored() instanceof StoredMatch.Unusable bad) {
                complaints.put(bad.file(), "left out " + bad.file() + ": " + bad.problem());
              }
            });
    Map<String, String> versions = versionsOf(plan);
    return entriesOf(played, file -> versions, progress);
  }

  /** Tournaments further down still tell their players' versions. */
  private List<Entry> allIn(Path path, Progress progress) {
    List<Path> files = ReplayFolder.listSome(path);
    Map<Path, Map<String, String>> versions = versionsIn(files);
    return entriesOf(files, file -> versions.getOrDefault(file, Map.of()), progress);
  }

  private List<Entry> entriesOf(
      List<Path> files, Function<Path, Map<String, String>> versions, Progress progress) {
    try (Stage stage = progress.start("Reading", files.size(), "replays")) {
      return files.parallelStream()
          .flatMap(file -> entryOf(file, versions.apply(file), stage).stream())
          .toList();
    } finally {
      index.save();
    }
  }

  private static Map<String, String> versionsOf(Plan plan) {
    return plan.players().stream()
        .collect(toMap(Plan.Contestant::name, Plan.Contestant::fingerprint));
  }

  /** Each player's fingerprint, for the files that a tournament's plan wants. */
  static Map<Path, Map<String, String>> versionsIn(List<Path> files) {
    Map<Path, Map<String, String>> versions = new HashMap<>();
    files.stream()
        .flatMap(file -> TournamentFolder.folderHolding(file).stream())
        .distinct()
        .map(TournamentFolder::new)
        .forEach(
            results ->
                results
                    .earlierPlan()
                    .ifPresent(
                        plan -> {
                          Map<String, String> own = versionsOf(plan);
                          plan.matches()
                              .forEach(match -> versions.put(results.replayOf(match), own));
                        }));
    return versions;
  }

  /** Equal for replays that bring the same tables and columns. */
  static List<Object> shapeOf(Header header) {
    return List.of(header.schema(), SummaryTables.parameterTypes(header.setup().settings()));
  }

  private Optional<Entry> entryOf(Path file, Map<String, String> versions, Stage stage) {
    try {
      IndexedReplay replay = index.checked(file);
      if (replay.damage() != null) {
        complaints.put(file, file + " is " + replay.damage());
      }
      String stamp =
          Sha256.of(nameOf(file) + " " + replay.version().text() + " " + versions.isEmpty());
      List<Object> shape =
          shapes.computeIfAbsent(
              replay.conditions(),
              unseen -> List.of(unseen.schema(), SummaryTables.parameterTypes(unseen.settings())));
      return Optional.of(new Entry(file, stamp, shape, replay.lastTick() + 1, versions));
    } catch (InputException e) {
      complaints.put(file, "left out " + e.getMessage());
      return Optional.empty();
    } finally {
      stage.step();
    }
  }

  List<Entry> entries() {
    return entries;
  }

  /** One of each shape. */
  List<Header> headers() {
    Map<List<Object>, Header> headers = new LinkedHashMap<>();
    entries.forEach(
        entry ->
            headers.computeIfAbsent(entry.shape(), shape -> Overview.read(entry.file()).header()));
    return List.copyOf(headers.values());
  }

  /** What stands before {@link #nameOf} in an entry's path: the folder as the user gave it. */
  String prefix() {
    return folder.toString().isEmpty() ? "" : folder + File.separator;
  }

  String nameOf(Path file) {
    return file.toString().substring(prefix().length());
  }
}
