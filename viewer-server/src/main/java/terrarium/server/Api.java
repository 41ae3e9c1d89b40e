package terrarium.server;

import io.javalin.http.ConflictResponse;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;

/**
 * The answers under {@code /api/} that describe the folder. A static site holds the same as files.
 */
final class Api {
  private static final Pattern TOURNAMENT =
      Pattern.compile(
          "tournament/(?:(.*)/)?(standings|summary|(?:matches|rows)-\\d{1,6}|picture-[-a-z0-9]+)",
          Pattern.DOTALL);

  /**
   * An answer, which is worked out only for those who lack its version. It is empty if there is
   * none after all.
   */
  record Answer(String version, Supplier<Optional<Object>> content) {}

  private final ServedReplays served;
  private final Library library;
  private final RecentSnapshots snapshots;

  Api(ServedReplays served, Games games) {
    this.served = served;
    library = new Library(served, games);
    snapshots = new RecentSnapshots(served, games);
  }

  /**
   * Empty if the path names nothing.
   *
   * @param version that of an earlier answer about the same tournament, with which this one must
   *     agree
   */
  Optional<Answer> answer(String path, @Nullable String version) {
    Matcher tournament = TOURNAMENT.matcher(path);
    if (tournament.matches()) {
      return served
          .tournament(Objects.toString(tournament.group(1), ""))
          .map(folder -> aboutTournament(folder, tournament.group(2), version));
    }
    return switch (path) {
      case "replays" -> aboutFolder(library::results);
      case "tournaments" -> aboutFolder(library::tournaments);
      case "library" -> aboutFolder(library::page);
      default -> Optional.empty();
    };
  }

  private Optional<Answer> aboutFolder(Function<FolderState, Object> content) {
    FolderState state = served.state();
    return Optional.of(new Answer(state.version(), () -> Optional.of(content.apply(state))));
  }

  private Answer aboutTournament(Path folder, String name, @Nullable String version) {
    if (version != null) {
      Optional<TournamentSnapshot> kept = snapshots.find(folder, version);
      if (kept.isPresent()) {
        return new Answer(version, () -> kept.get().answer(name));
      }
    }
    FolderState state = FolderState.of(folder);
    if (version != null && !version.equals(state.version())) {
      throw new ConflictResponse("The tournament has changed since.");
    }
    return new Answer(state.version(), () -> snapshots.of(folder, state).answer(name));
  }
}
