package terrarium.export;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.play.Jobs;
import terrarium.progress.Progress;
import terrarium.progress.Stage;
import terrarium.replay.OutputFile;
import terrarium.replay.OutputGuard;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;

/** Makes full copies of replays without their private material. */
public final class Sharing {
  private final Games games;
  private final Set<String> warnings = new ConcurrentSkipListSet<>();
  private volatile boolean holdsCode;
  private volatile boolean lacksWantedCode;

  public Sharing(Games games) {
    this.games = games;
  }

  /** How many replays were copied, and how many could not be read. */
  public record Tally(int shared, int unreadable) {}

  /**
   * Copies a replay, or a folder of them with any plans, and goes on past those that it cannot
   * read.
   */
  @SuppressWarnings("try") // The stage is only shown.
  public Tally shareAll(
      Path source,
      Path output,
      Privacy privacy,
      OutputGuard guard,
      Consumer<String> damage,
      Consumer<String> errors,
      Progress progress)
      throws IOException {
    try (Stage stage = progress.follow("Sharing")) {
      List<Path> files = ReplayFolder.listSome(source);
      guard.reads(() -> files);
      SharedFolder folder = new SharedFolder(source, files, output, privacy, games);
      List<SharedFolder.Copy> copies = folder.copies();
      guard.writesReplays(copies.stream().map(SharedFolder.Copy::target).toList());
      if (Files.isDirectory(source)) {
        new CopiesFolder(output).clearFor(folder, guard.isForced());
      }
      int shared = share(copies, (target, overview) -> {}, damage, errors, progress);
      for (SharedTournament tournament : folder.tournaments()) {
        tournament.writePlan();
      }
      return new Tally(shared, copies.size() - shared);
    }
  }

  /**
   * Makes copies on every core, and tells how many. Then, in their order, it tells of whatever
   * their sources lack, and of those that cannot be read.
   *
   * @param written is told of each copy, on the thread that made it
   */
  public int share(
      List<SharedFolder.Copy> copies,
      BiConsumer<Path, Overview> written,
      Consumer<String> damage,
      Consumer<String> errors,
      Progress progress)
      throws IOException {
    Map<Integer, String> lacks = new ConcurrentSkipListMap<>();
    Map<Integer, String> failures = new ConcurrentSkipListMap<>();
    Progress ofEach = copies.size() == 1 ? progress : new Progress();
    try (Stage stage = progress.start("Copying", copies.size(), "replays")) {
      Jobs.onEveryCore(
          copies.size(),
          place -> {
            try {
              SharedFolder.Copy copy = copies.get(place);
              written.accept(copy.target(), share(copy, lack -> lacks.put(place, lack), ofEach));
            } catch (InputException e) {
              failures.put(place, String.valueOf(e.getMessage()));
            }
            stage.step();
          });
    }
    lacks.values().forEach(damage);
    failures.values().forEach(errors);
    return copies.size() - failures.size();
  }

  /** Makes one copy, and tells of whatever its source lacks. */
  private Overview share(SharedFolder.Copy copy, Consumer<String> damage, Progress progress)
      throws IOException {
    try (Replay replay = Replay.open(copy.source()).showingIn(progress);
        OutputFile file = new OutputFile(copy.target())) {
      replay.damage().ifPresent(lack -> damage.accept(copy.source() + " is " + lack));
      Overview written = write(replay, copy.privacy(), file.stream());
      file.commit();
      return written;
    }
  }

  public Overview write(Replay replay, Privacy privacy, OutputStream out) throws IOException {
    ReplayCopier copier = privacy.copierOf(replay, games);
    Overview written = new Overview(copier.header(), copier.writeTo(out));
    if (!privacy.privateCodeIn(replay.header()).containsAll(replay.header().hiddenActions())) {
      lacksWantedCode = true;
      warnings.add(
          "code that was asked for is not in the source, which is itself a copy; share the original");
    }
    games
        .find(replay.header().setup().game())
        .ifPresent(
            game -> {
              game.sharingWarning().ifPresent(warnings::add);
              if (game.actionsAreCode()
                  && !privacy.hidesCode()
                  && !replay
                      .header()
                      .hiddenActions()
                      .containsAll(
                          Privacy.keeping(privacy.kept()).privateCodeIn(replay.header()))) {
                holdsCode = true;
              }
            });
    return written;
  }

  /** What the copies made so far hold that is private, as in "2 replays with ...". */
  public String describe(Privacy privacy) {
    return privacy.keepsAll()
        ? "all private material that its source has"
        : (holdsCode
                ? (lacksWantedCode ? "some players'" : "every player's")
                    + " code, and no other private material"
                : "no private material")
            + (privacy.kept().isEmpty() ? "" : " but that of " + String.join(", ", privacy.kept()));
  }

  /** What the copies made so far still give away. */
  public Set<String> warnings() {
    return Collections.unmodifiableSet(warnings);
  }
}
