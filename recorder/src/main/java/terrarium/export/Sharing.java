package terrarium.export;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.replay.OutputFile;
import terrarium.replay.OutputGuard;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.tournament.run.TournamentFolder;

/** Makes full copies of replays without their private material. */
public final class Sharing {
  private final Games games;
  private final Set<String> keep;
  private final Set<String> warnings = new TreeSet<>();

  /** The notes and settings of seats with one of these names stay. */
  public Sharing(Games games, Collection<String> keep) {
    this.games = games;
    this.keep = Set.copyOf(keep);
  }

  /** How many replays were copied, and how many could not be read. */
  public record Tally(int shared, int unreadable) {}

  /**
   * Copies a replay, or a folder of them with any plan, and goes on past those that it cannot read.
   */
  public Tally shareAll(
      Path source, Path output, OutputGuard guard, Consumer<String> damage, Consumer<String> errors)
      throws IOException {
    List<Path> files = ReplayFolder.listSome(source);
    guard.reads(() -> files);
    Map<Path, Path> targets = targetsOf(files, source, output);
    guard.writesReplays(List.copyOf(targets.values()));
    checkNames(files);
    int shared = 0;
    for (Path file : files) {
      try (Replay replay = Replay.open(file)) {
        replay.damage().ifPresent(lack -> damage.accept(file + " is " + lack));
        share(replay, requireNonNull(targets.get(file)));
        shared++;
      } catch (InputException e) {
        errors.accept(String.valueOf(e.getMessage()));
      }
    }
    sharePlan(source, output);
    return new Tally(shared, files.size() - shared);
  }

  /** Copies a folder's plan, if it has one. */
  public void sharePlan(Path source, Path output) throws IOException {
    TournamentFolder results = new TournamentFolder(source);
    if (results.hasPlan()) {
      new TournamentFolder(output).write(results.plan().withSettingsOf(keep));
    }
  }

  /** Where the copy of each of a source's files goes. */
  public Map<Path, Path> targetsOf(List<Path> files, Path source, Path output) {
    return Files.isDirectory(source)
        ? SharedNames.of(files, source, output, keep)
        : Map.of(source, Files.isDirectory(output) ? output.resolve(source.getFileName()) : output);
  }

  /** Refuses a name that no seat has, since it is surely a slip. */
  private void checkNames(List<Path> files) {
    Set<String> unknown = new TreeSet<>(keep);
    for (Iterator<Path> rest = files.iterator(); rest.hasNext() && !unknown.isEmpty(); ) {
      try {
        Overview.read(rest.next()).header().seats().forEach(seat -> unknown.remove(seat.name()));
      } catch (InputException ignored) {
        // It is reported when its turn comes to be shared.
      }
    }
    if (!unknown.isEmpty()) {
      throw new InputException(
          "no seat is named "
              + String.join(" or ", unknown)
              + "; 'terrarium info' lists the names for --keep");
    }
  }

  public void share(Replay replay, Path target) throws IOException {
    try (OutputFile file = new OutputFile(target)) {
      new ReplayCopier(replay, games)
          .withNotesOf(seat -> keep.contains(replay.header().seats().get(seat).name()))
          .writeTo(file.stream());
      file.commit();
    }
    games
        .find(replay.header().setup().game())
        .flatMap(Game::sharingWarning)
        .ifPresent(warnings::add);
  }

  /** What the copies made so far still give away. */
  public Set<String> warnings() {
    return Collections.unmodifiableSet(warnings);
  }
}
