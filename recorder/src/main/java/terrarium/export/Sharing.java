package terrarium.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.replay.Header;
import terrarium.replay.OutputFile;
import terrarium.replay.OutputGuard;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;

/** Makes full copies of replays without their private material. */
public final class Sharing {
  private final Games games;
  private final Set<String> warnings = new TreeSet<>();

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
      Audience audience,
      OutputGuard guard,
      Consumer<String> damage,
      Consumer<String> errors)
      throws IOException {
    List<Path> files = ReplayFolder.listSome(source);
    guard.reads(() -> files);
    SharedFolder folder = new SharedFolder(source, files, output, audience);
    List<SharedFolder.Copy> copies = folder.copies();
    guard.writesReplays(copies.stream().map(SharedFolder.Copy::target).toList());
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
      new ReplayCopier(replay, games).shownTo(copy.audience()).writeTo(file.stream());
      file.commit();
      String name = replay.header().setup().game();
      games
          .find(name)
          .ifPresentOrElse(
              game -> warningFor(game, replay.header(), copy.audience()).ifPresent(warnings::add),
              () ->
                  warnings.add(
                      "what a replay of "
                          + name
                          + " gives away is unknown; give its jar with --game-path"));
    }
  }

  /** What a copy of a replay with this header gives away about its players. */
  public static Optional<String> warningFor(Game<?, ?> game, Header header, Audience audience) {
    if (!game.actionsAreCode()) {
      return game.sharingWarning();
    }
    Set<Integer> hidden = header.hiddenActions();
    if (audience.hidesCode()
        || (!hidden.isEmpty() && hidden.containsAll(audience.privateSeats(header)))) {
      return Optional.empty();
    }
    return Optional.of(
        game.sharingWarning()
                .orElse("a replay of " + game.name() + " still holds its players' code")
            + "; --hide-code makes a copy without that code");
  }

  /** What the copies made so far still give away. */
  public Set<String> warnings() {
    return Collections.unmodifiableSet(warnings);
  }
}
