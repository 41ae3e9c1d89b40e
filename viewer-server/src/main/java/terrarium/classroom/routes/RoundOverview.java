package terrarium.classroom.routes;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.ClassFile;
import terrarium.classroom.api.EntryAnswer;
import terrarium.classroom.api.RoundAnswer;
import terrarium.classroom.store.Account;
import terrarium.classroom.store.Entry;
import terrarium.classroom.store.Round;
import terrarium.classroom.store.Rounds;
import terrarium.classroom.work.Classroom;
import terrarium.classroom.work.RoundEntries;
import terrarium.classroom.work.RoundProgress;
import terrarium.game.Settings;

/** The rounds, as one caller may see them. */
record RoundOverview(Classroom classroom, Account caller) {
  /** A round that was frozen stays, even if it is taken out of the file. */
  List<RoundAnswer> all() {
    ClassFile file = classroom.file().get();
    Rounds rounds = new Rounds(classroom.database());
    RoundEntries entries = classroom.entries();
    return Stream.concat(
            rounds.all().stream()
                .filter(
                    round ->
                        file.round(round.name()).isEmpty() && round.state() != Round.State.OPEN),
            file.rounds().stream().map(planned -> rounds.named(planned.name())))
        .map(
            round ->
                answerOf(
                    round,
                    file.round(round.name()).orElse(null),
                    entries.now(round, caller::oversees)))
        .toList();
  }

  private RoundAnswer answerOf(
      Round round, ClassFile.@Nullable Round planned, Map<String, RoundEntries.Place> places) {
    Instant deadline = planned == null ? null : planned.deadline();
    boolean isPublished = round.state() == Round.State.PUBLISHED;
    boolean isClosed = places.values().stream().anyMatch(place -> place.isClosed(round, deadline));
    Map<String, EntryAnswer> entries = new TreeMap<>();
    places.forEach((group, place) -> entries.put(group, answerOf(place)));
    Optional<RoundProgress> progress = classroom.rounds().progressOf(round.name());
    boolean seesProgress = caller.isInstructor() && round.state() != Round.State.OPEN;
    boolean seesResults = caller.isInstructor() || isPublished;
    return new RoundAnswer(
        round.name(),
        deadline,
        seesResults || !isClosed
            ? RoundAnswer.State.valueOf(round.state().name())
            : RoundAnswer.State.CLOSED,
        isPublished
            ? new Rounds(classroom.database()).versionsIn(round.name())
            : Entry.versionsOf(places.values().stream().map(RoundEntries.Place::entry).toList()),
        entries,
        planned == null || isPublished || (planned.hidesParameters() && !caller.isInstructor())
            ? null
            : planned.terms().settings().stream().map(Settings::values).toList(),
        seesResults && classroom.rounds().hasResults(round)
            ? classroom.folder().nameOf(classroom.folder().round(round.name()))
            : null,
        seesProgress ? progress.map(RoundProgress::played).orElse(round.played()) : null,
        seesProgress ? progress.map(RoundProgress::matches).orElse(round.matches()) : null,
        seesProgress
            ? progress
                .map(RoundProgress::messages)
                .orElseGet(() -> round.messages().lines().toList())
            : null);
  }

  private static EntryAnswer answerOf(RoundEntries.Place place) {
    return new EntryAnswer(
        place.entry().version(),
        place.entry().reason(),
        place.late(),
        place.letIn(),
        place.extension() == null ? null : Instant.ofEpochMilli(place.extension()));
  }
}
