package terrarium.server;

import io.javalin.http.ConflictResponse;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.tournament.index.ReplayIndex;

/**
 * The answers under {@code /api/} that describe the folder. A static site holds the same as files.
 */
final class Api implements ReplayAccess {

  private final ServedReplays served;
  private final Library library;
  private final RecentSnapshots snapshots;

  Api(ServedReplays served, Games games) {
    this.served = served;
    ReplayIndex index = ReplayIndex.ofThisUser();
    library = new Library(served, index, games);
    snapshots = new RecentSnapshots(served, index, games);
  }

  @Override
  public Optional<Path> find(String name) {
    return served.find(name);
  }

  @Override
  public Optional<Answer> answer(String path, @Nullable String version) {
    Optional<TournamentQuestion> question = TournamentQuestion.in(path);
    if (question.isPresent()) {
      return served
          .tournament(question.get().folder())
          .map(folder -> aboutTournament(folder, question.get().name(), version));
    }
    if (!path.equals("library")) {
      return Optional.empty();
    }
    FolderState state = served.state();
    return Optional.of(new Answer(state.version(), () -> Optional.of(library.answer(state))));
  }

  private Answer aboutTournament(Path folder, String name, @Nullable String version) {
    if (version != null) {
      Optional<TournamentAnswers> kept = snapshots.find(folder, version);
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
