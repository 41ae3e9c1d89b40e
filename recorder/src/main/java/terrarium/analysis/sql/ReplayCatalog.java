package terrarium.analysis.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
import terrarium.replay.Header;
import terrarium.replay.OutputFile;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.ReplayCheck;
import terrarium.tournament.run.TournamentFolder;

/**
 * The replays that a folder's tables are made from. Of a tournament's folder, they are the usable
 * matches of its plan. Checking a file takes a reading of all of it, so what was found of the sound
 * ones is kept.
 */
final class ReplayCatalog {
  /**
   * A replay that can be read.
   *
   * @param stamp changes whenever the file does
   * @param shape the same for all replays that bring the same tables and columns
   * @param versions each player's fingerprint, if a plan wants this match
   */
  record Entry(Path file, String stamp, String shape, int ticks, Map<String, String> versions) {}

  private record Candidate(
      Path file, Map<String, String> versions, Function<Replay, Optional<String>> misfit) {}

  private final Path folder;
  private final Map<String, List<String>> known = new HashMap<>();
  private final Map<List<Object>, String> shapes = new ConcurrentHashMap<>();
  private final Map<Path, String> complaints = new ConcurrentSkipListMap<>();
  private final List<Entry> entries;

  ReplayCatalog(Path path, Path cache, Consumer<String> warnings) throws IOException {
    folder = Files.isDirectory(path) ? path : path.resolveSibling("");
    Path record = cache.resolve("checked.txt");
    List<String> before = Files.exists(record) ? Files.readAllLines(record) : List.of();
    before.stream()
        .map(line -> List.of(line.split(" ", -1)))
        .forEach(words -> known.put(words.get(0), words));
    TournamentFolder results = new TournamentFolder(path);
    entries =
        (results.hasPlan() ? plannedIn(results) : allIn(path))
            .parallelStream().map(this::entryOf).flatMap(Optional::stream).toList();
    complaints.values().forEach(warnings);
    if (entries.isEmpty()) {
      throw new InputException(
          path
              + (results.hasPlan()
                  ? ": none of its plan's matches has been played"
                  : ": it has no replay that can be read"));
    }
    List<String> now =
        entries.stream()
            .filter(entry -> !complaints.containsKey(entry.file()))
            .map(entry -> entry.stamp() + " " + entry.shape() + " " + entry.ticks())
            .toList();
    if (!now.equals(before)) {
      OutputFile.write(record, String.join("\n", now).getBytes(UTF_8));
    }
  }

  private static List<Candidate> plannedIn(TournamentFolder results) {
    Plan plan = results.plan();
    Map<String, String> versions =
        plan.players().stream().collect(toMap(Plan.Contestant::name, Plan.Contestant::fingerprint));
    return plan.matches()
        .map(
            planned ->
                new Candidate(
                    results.replayOf(planned),
                    versions,
                    replay -> ReplayCheck.problemOf(replay, plan, planned)))
        .filter(candidate -> Files.exists(candidate.file()))
        .toList();
  }

  /** Tournaments further down still tell their players' versions. */
  private static List<Candidate> allIn(Path path) {
    List<Path> files = ReplayFolder.listSome(path);
    Map<Path, Map<String, String>> versions = versionsIn(files);
    return files.stream()
        .map(
            file ->
                new Candidate(
                    file, versions.getOrDefault(file, Map.of()), replay -> Optional.empty()))
        .toList();
  }

  /** Each player's fingerprint, for the files that a tournament's plan wants. */
  static Map<Path, Map<String, String>> versionsIn(List<Path> files) {
    Map<Path, Map<String, String>> versions = new HashMap<>();
    files.stream()
        .flatMap(file -> TournamentFolder.folderHolding(file).stream())
        .distinct()
        .map(TournamentFolder::new)
        .filter(results -> results.earlierPlan().isPresent())
        .flatMap(results -> plannedIn(results).stream())
        .forEach(planned -> versions.put(planned.file(), planned.versions()));
    return versions;
  }

  /** Equal for replays that bring the same tables and columns. */
  static List<Object> shapeOf(Header header) {
    return List.of(header.schema(), SummaryTables.parameterTypes(header));
  }

  private Optional<Entry> entryOf(Candidate candidate) {
    Path file = candidate.file();
    String stamp = stampOf(file, candidate.versions().isEmpty());
    List<String> seen = known.get(stamp);
    if (seen != null) {
      return Optional.of(
          new Entry(file, stamp, seen.get(1), Integer.parseInt(seen.get(2)), candidate.versions()));
    }
    try (Replay replay = Replay.open(file)) {
      Optional<String> misfit = candidate.misfit().apply(replay);
      if (misfit.isPresent()) {
        throw new InputException(file + ": " + misfit.get());
      }
      replay.damage().ifPresent(damage -> complaints.put(file, file + " is " + damage));
      Header header = replay.header();
      String shape = shapes.computeIfAbsent(shapeOf(header), parts -> Sha256.of(parts.toString()));
      return Optional.of(
          new Entry(file, stamp, shape, replay.lastTick() + 1, candidate.versions()));
    } catch (InputException e) {
      complaints.put(file, "left out " + e.getMessage());
      return Optional.empty();
    }
  }

  private String stampOf(Path file, boolean unplanned) {
    File onDisk = file.toFile();
    return Sha256.of(
        folder.relativize(file)
            + " "
            + onDisk.length()
            + " "
            + onDisk.lastModified()
            + " "
            + unplanned);
  }

  List<Entry> entries() {
    return entries;
  }

  /** One of each shape. */
  List<Header> headers() {
    Map<String, Header> headers = new LinkedHashMap<>();
    entries.forEach(
        entry ->
            headers.computeIfAbsent(entry.shape(), shape -> Overview.read(entry.file()).header()));
    return List.copyOf(headers.values());
  }

  /** What stands before {@link #nameOf} in an entry's path: the folder as the user gave it. */
  String prefix() {
    return folder.toString().isEmpty() ? "" : folder + File.separator;
  }

  String nameOf(Entry entry) {
    return entry.file().toString().substring(prefix().length());
  }
}
