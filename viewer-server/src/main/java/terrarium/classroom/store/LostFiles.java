package terrarium.classroom.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import terrarium.classroom.ClassFolder;
import terrarium.game.InputException;
import terrarium.tournament.run.TournamentFolder;

/** Finds the files that {@code class.db} lists and the folder lacks, each told as a phrase. */
public record LostFiles(ClassFolder folder, ClassDatabase database) {
  public List<String> all() {
    return Stream.of(
            rows(HandIn.class, "handins").flatMap(handIn -> of(handIn).stream()),
            rows(Practice.class, "practice").flatMap(this::ofPractice),
            rows(Share.class, "shares").flatMap(this::ofShare),
            rows(Round.class, "rounds").flatMap(this::ofRound))
        .flatMap(Function.identity())
        .toList();
  }

  public Optional<String> of(HandIn handIn) {
    if (!handIn.hasFiles()) {
      return Optional.empty();
    }
    Path archive = folder.root().resolve(handIn.archive());
    return Files.exists(archive) && archive.toFile().length() != handIn.bytes()
        ? Optional.of(handIn.archive() + " is not as it was handed in")
        : missing(archive).findFirst();
  }

  /** Refuses to go on with fewer hand-ins than were asked for. */
  public void requireNoneOf(Stream<HandIn> handIns) {
    List<String> lost = handIns.flatMap(handIn -> of(handIn).stream()).toList();
    if (!lost.isEmpty()) {
      throw new InputException(
          "On the server, " + String.join(", and ", lost) + "; restore it from a backup.");
    }
  }

  private <T extends Record> Stream<T> rows(Class<T> type, String table) {
    return database.rows(type, "SELECT * FROM " + table + " ORDER BY rowid").stream();
  }

  private Stream<String> ofPractice(Practice match) {
    return match.state() == Practice.State.FINISHED
        ? missing(folder.practice(match.id()))
        : Stream.empty();
  }

  private Stream<String> ofShare(Share share) {
    return switch (share.state()) {
      case CHECKING -> missing(folder.upload(share.id()));
      case SHARED -> missing(folder.shared(share.id()));
      case REFUSED -> Stream.empty();
    };
  }

  private Stream<String> ofRound(Round round) {
    return Stream.concat(
        round.frozen() ? missing(folder.frozenRound(round.name())) : Stream.empty(),
        round.isPlayed()
            ? ofResults(new TournamentFolder(folder.round(round.name())))
            : Stream.empty());
  }

  private Stream<String> ofResults(TournamentFolder results) {
    if (!results.hasPlan()) {
      return missing(results.planFile());
    }
    try {
      return results
          .plan()
          .matches()
          .filter(match -> !Files.exists(results.failureOf(match)))
          .flatMap(match -> missing(results.replayOf(match)));
    } catch (InputException e) {
      return Stream.of(folder.nameOf(results.planFile()) + " cannot be read");
    }
  }

  private Stream<String> missing(Path file) {
    return Files.exists(file) ? Stream.empty() : Stream.of(folder.nameOf(file) + " is missing");
  }
}
