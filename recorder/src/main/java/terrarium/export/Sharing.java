package terrarium.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.replay.OutputFile;
import terrarium.replay.Overview;
import terrarium.replay.Replay;

/** Makes full copies of replays without their private material. */
public final class Sharing {
  private final Games games;
  private final Set<String> keep;
  private final Set<String> warnings = new TreeSet<>();

  /** The notes of seats with one of these names stay. */
  public Sharing(Games games, Collection<String> keep) {
    this.games = games;
    this.keep = Set.copyOf(keep);
  }

  /** Refuses a name that no seat has, since it is surely a slip. */
  public void checkNames(List<Path> files) {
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
    try (OutputFile file = OutputFile.derivedFrom(replay.path(), target)) {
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
