package terrarium.classroom.routes;

import io.javalin.http.Context;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.ClassFile;
import terrarium.classroom.Limits;
import terrarium.classroom.api.ClassAnswer;
import terrarium.classroom.api.RoundAnswer;
import terrarium.classroom.store.Account;
import terrarium.classroom.store.Accounts;
import terrarium.classroom.store.HandIns;
import terrarium.classroom.store.Round;
import terrarium.classroom.store.Rounds;
import terrarium.classroom.work.Classroom;
import terrarium.classroom.work.PracticeRequest;
import terrarium.classroom.work.RoundProgress;
import terrarium.classroom.work.RoundRuns;
import terrarium.player.BuiltIn;
import terrarium.tournament.run.TournamentFolder;

/** The answer of {@code /api/class}. */
record ClassOverview(Classroom classroom, Accounts accounts, HandIns handIns, Rounds rounds) {
  void send(Context context) {
    Account caller = Authentication.callerOf(context);
    ClassFile file = classroom.file().get();
    Map<String, Integer> active = handIns.active();
    Bodies.send(
        context,
        new ClassAnswer(
            file.title(),
            file.game().name(),
            Instant.now(),
            caller.name(),
            caller.isInstructor(),
            caller.isInstructor() ? problemWith(file).orElse(null) : null,
            accounts.groups().stream()
                .map(name -> new ClassAnswer.Group(name, active.get(name)))
                .toList(),
            classroom.options().games().builtIns(file.game()).stream().map(BuiltIn::name).toList(),
            file.practice().settings().stream()
                .map(
                    given ->
                        new ClassAnswer.Setting(
                            given.values(), PracticeRequest.mostPlayers(file.game(), given)))
                .toList(),
            new ClassAnswer.Sizes(
                Limits.HAND_IN_BYTES,
                Limits.REPLAY_BYTES,
                file.diskBytes(),
                classroom.database().diskBytesOf(caller.name())),
            roundsOf(file, caller)));
  }

  private Optional<String> problemWith(ClassFile file) {
    return classroom
        .rounds()
        .problemWith(
            file.rounds().stream().filter(round -> rounds.find(round.name()).isEmpty()).toList());
  }

  /** A round that was frozen stays, even if it is taken out of the file. */
  private List<RoundAnswer> roundsOf(ClassFile file, Account caller) {
    Map<String, Round> frozen = new LinkedHashMap<>();
    rounds.all().forEach(round -> frozen.put(round.name(), round));
    List<RoundAnswer> shown = new ArrayList<>();
    frozen.values().stream()
        .filter(round -> file.round(round.name()).isEmpty())
        .forEach(round -> shown.add(frozenRound(round, null, caller)));
    for (ClassFile.Round planned : file.rounds()) {
      Round round = frozen.get(planned.name());
      shown.add(
          round == null
              ? openRound(planned, caller)
              : frozenRound(round, planned.deadline(), caller));
    }
    return shown;
  }

  private RoundAnswer openRound(ClassFile.Round planned, Account caller) {
    Instant deadline = planned.deadline();
    boolean isClosed =
        !caller.isInstructor() && deadline != null && deadline.isBefore(Instant.now());
    return new RoundAnswer(
        planned.name(),
        deadline,
        isClosed ? RoundAnswer.State.CLOSED : RoundAnswer.State.OPEN,
        ownOf(handIns.activeAt(RoundRuns.cutoffOf(planned)), caller),
        null,
        null,
        null,
        null);
  }

  private RoundAnswer frozenRound(Round round, @Nullable Instant deadline, Account caller) {
    String name = round.name();
    Map<String, Integer> versions =
        round.frozen() ? rounds.versionsIn(name) : handIns.activeAt(round.cutoff());
    Path folder = classroom.folder().round(name);
    String tournament =
        round.frozen() && new TournamentFolder(folder).hasPlan()
            ? classroom.folder().nameOf(folder)
            : null;
    RoundAnswer.State state = RoundAnswer.State.valueOf(round.state().name());
    if (caller.isInstructor()) {
      Optional<RoundProgress> progress = classroom.rounds().progressOf(name);
      return new RoundAnswer(
          name,
          deadline,
          state,
          versions,
          tournament,
          progress.map(RoundProgress::played).orElse(round.played()),
          progress.map(RoundProgress::matches).orElse(round.matches()),
          progress.map(RoundProgress::messages).orElseGet(() -> round.messages().lines().toList()));
    }
    return round.state() == Round.State.PUBLISHED
        ? new RoundAnswer(name, deadline, state, versions, tournament, null, null, null)
        : new RoundAnswer(
            name,
            deadline,
            RoundAnswer.State.CLOSED,
            ownOf(versions, caller),
            null,
            null,
            null,
            null);
  }

  private static Map<String, Integer> ownOf(Map<String, Integer> versions, Account caller) {
    Map<String, Integer> own = new TreeMap<>(versions);
    own.keySet().removeIf(group -> !caller.oversees(group));
    return own;
  }
}
