package terrarium.export;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.replay.OutputFile;
import terrarium.replay.OutputGuard;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;

/** Makes full copies of replays without their private material. */
public final class Sharing {
  private final Games games;
  private final Set<String> warnings = new TreeSet<>();

  private boolean holdsCode;
  private boolean lacksWantedCode;

  public Sharing(Games games) {
    this.games = games;
  }

  /** How many replays were copied, and how many could not be read. */
  public record Tally(int shared, int unreadable) {}

  /**
   * Copies a replay, or a folder of them with any plans, and goes on past those that it cannot
   * read.
   */
  public Tally shareAll(
      Path source,
      Path output,
      Privacy privacy,
      OutputGuard guard,
      Consumer<String> damage,
      Consumer<String> errors)
      throws IOException {
    List<Path> files = ReplayFolder.listSome(source);
    guard.reads(() -> files);
    SharedFolder folder = new SharedFolder(source, files, output, privacy, games);
    List<SharedFolder.Copy> copies = folder.copies();
    guard.writesReplays(copies.stream().map(SharedFolder.Copy::target).toList());
    if (Files.isDirectory(source)) {
      new CopiesFolder(output).clearFor(folder, guard.isForced());
    }
    int shared = 0;
    for (SharedFolder.Copy copy : copies) {
      try {
        share(copy, damage);
        shared++;
      } catch (InputException e) {
        errors.accept(String.valueOf(e.getMessage()));
      }
    }
    for (SharedTournament tournament : folder.tournaments()) {
      tournament.writePlan();
    }
    return new Tally(shared, copies.size() - shared);
  }

  /** Makes one copy, and tells of whatever its source lacks. */
  public void share(SharedFolder.Copy copy, Consumer<String> damage) throws IOException {
    try (Replay replay = Replay.open(copy.source());
        OutputFile file = new OutputFile(copy.target())) {
      replay.damage().ifPresent(lack -> damage.accept(copy.source() + " is " + lack));
      write(replay, copy.privacy(), file.stream());
      file.commit();
    }
  }

  public void write(Replay replay, Privacy privacy, OutputStream out) throws IOException {
    privacy.copierOf(replay, games).writeTo(out);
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
              holdsCode |=
                  game.actionsAreCode()
                      && !privacy.hidesCode()
                      && !replay
                          .header()
                          .hiddenActions()
                          .containsAll(
                              Privacy.keeping(privacy.kept()).privateCodeIn(replay.header()));
            });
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
