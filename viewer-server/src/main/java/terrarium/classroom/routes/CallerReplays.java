package terrarium.classroom.routes;

import static java.util.stream.Collectors.joining;

import io.javalin.http.ConflictResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.store.Account;
import terrarium.classroom.store.Practices;
import terrarium.classroom.store.Shares;
import terrarium.classroom.work.Classroom;
import terrarium.game.Sha256;
import terrarium.replay.Replay;
import terrarium.server.LibraryAnswer;
import terrarium.server.ListedReplay;
import terrarium.server.PublicTournament;
import terrarium.server.PubliclyNamedReplays;
import terrarium.server.ReplayAccess;
import terrarium.server.TournamentQuestion;

/**
 * What the viewer may show one caller. The instructor sees the class's folder as it is stored. A
 * group sees its practice, what was shared with it, and its copies of published rounds.
 */
record CallerReplays(
    Account caller, Classroom classroom, ReplayAccess wholeFolder, ReplayListings listings)
    implements ReplayAccess {
  private static final Pattern NUMBERED =
      Pattern.compile("(practice|shared)/(\\d{1,9})" + Pattern.quote(Replay.SUFFIX));

  @Override
  public Optional<Path> find(String name) {
    Matcher numbered = NUMBERED.matcher(name);
    if (numbered.matches()) {
      long id = Long.parseLong(numbered.group(2));
      return numbered.group(1).equals("practice")
          ? new Practices(classroom.database())
              .find(id, caller)
              .flatMap(match -> classroom.practice().fileOf(id))
          : new Shares(classroom.database()).find(id, caller).flatMap(classroom.shares()::fileOf);
    }
    return caller.isInstructor()
        ? asStored().find(name)
        : classroom.published().copyOf(name, caller.name());
  }

  @Override
  public Optional<Answer> answer(String path, @Nullable String version) {
    if (caller.isInstructor()) {
      return asStored().answer(path, version);
    }
    List<PublicTournament> rounds = classroom.published().all();
    Optional<TournamentQuestion> question = TournamentQuestion.in(path);
    if (question.isPresent()) {
      return rounds.stream()
          .filter(round -> round.name().equals(question.get().folder()))
          .findFirst()
          .map(round -> answerOf(round, question.get().name(), version));
    }
    if (!path.equals("library")) {
      return Optional.empty();
    }
    List<ListedReplay> files = files();
    String state =
        Sha256.of(
            Stream.concat(
                    files.stream().map(file -> file.version().text()),
                    rounds.stream().map(PublicTournament::version))
                .collect(joining(" ")));
    return Optional.of(new Answer(state, () -> Optional.of(libraryOf(files, rounds))));
  }

  private ReplayAccess asStored() {
    return new PubliclyNamedReplays(wholeFolder, classroom.published().all());
  }

  private static LibraryAnswer libraryOf(List<ListedReplay> files, List<PublicTournament> rounds) {
    return new LibraryAnswer(
        Stream.concat(
                files.stream().map(ListedReplay::row),
                rounds.stream().flatMap(PublicTournament::rows))
            .toList(),
        rounds.stream().map(PublicTournament::name).toList());
  }

  private static Answer answerOf(
      PublicTournament round, String question, @Nullable String version) {
    if (version != null && !version.equals(round.version())) {
      throw new ConflictResponse("The tournament has changed since.");
    }
    return new Answer(round.version(), () -> round.answer(question));
  }

  private List<ListedReplay> files() {
    return Stream.concat(
            new Practices(classroom.database())
                .visibleTo(caller).stream().map(match -> classroom.folder().practice(match.id())),
            new Shares(classroom.database())
                .visibleTo(caller).stream()
                    .flatMap(share -> classroom.shares().fileOf(share).stream()))
        .flatMap(file -> listings.of(file).stream())
        .toList();
  }
}
