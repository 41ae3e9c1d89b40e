package terrarium.classroom.routes;

import io.javalin.http.Context;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import terrarium.classroom.ClassFile;
import terrarium.classroom.Limits;
import terrarium.classroom.api.ClassAnswer;
import terrarium.classroom.store.Account;
import terrarium.classroom.store.Accounts;
import terrarium.classroom.store.HandIns;
import terrarium.classroom.store.Round;
import terrarium.classroom.store.Rounds;
import terrarium.classroom.work.Classroom;
import terrarium.classroom.work.PracticeRequest;
import terrarium.player.BuiltIn;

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
            new RoundOverview(classroom, caller).all()));
  }

  private Optional<String> problemWith(ClassFile file) {
    return classroom
        .rounds()
        .problemWith(
            file.rounds().stream()
                .filter(round -> rounds.named(round.name()).state() == Round.State.OPEN)
                .toList());
  }
}
