package terrarium.cli.classroom;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import terrarium.classroom.api.ClassAnswer;
import terrarium.classroom.api.EntryAnswer;
import terrarium.classroom.api.RoundAnswer;
import terrarium.classroom.client.ClassStatus;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.export.TextTable;

/** {@code class status}. */
@Command(
    description = "List a class's rounds, and the hand-ins and replays that you may see",
    sortOptions = false)
final class StatusCommand implements Callable<Integer> {
  private static final int LATEST = 10;

  private final Context context;

  @Option(names = "--all", description = "List everything, and not only the latest")
  boolean all;

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  @Mixin ServerAccess server = new ServerAccess();

  StatusCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws InterruptedException {
    ClassStatus status = server.client().status();
    if (json) {
      ClassText.printJson(context.terminal(), status);
      return Status.OK;
    }
    ClassAnswer overview = status.overview();
    context.terminal().print(overview.title() + ", as " + overview.you());
    if (overview.problem() != null) {
      context.terminal().warn(overview.problem());
    }
    printRounds(overview);
    printHandIns(status);
    printPractice(status);
    print(
        List.of("Shared replay", "From", "To", "Verdict", "Remarks", "Title"),
        latest(status.shares()),
        share ->
            List.of(
                Objects.toString(share.replay(), "-"),
                share.from(),
                ClassText.recipient(share),
                ClassText.word(share.verdict() == null ? share.state() : share.verdict()),
                Integer.toString(share.remarks().size()),
                share.title()));
    print(
        List.of("Corrected", "By", "Round", "Group", "What"),
        latest(status.corrections()),
        each ->
            List.of(
                ClassText.time(each.at()),
                each.by(),
                Objects.toString(each.round(), "-"),
                Objects.toString(each.group(), "all"),
                each.text()));
    return Status.OK;
  }

  private void printRounds(ClassAnswer overview) {
    print(
        List.of(
            "Round",
            "Deadline",
            "State",
            overview.instructor() ? "Groups in it" : "Your version",
            "Parameters"),
        overview.rounds(),
        round ->
            List.of(
                round.name(),
                ClassText.time(
                    Optional.ofNullable(round.entries().get(overview.you()))
                        .map(EntryAnswer::extension)
                        .orElse(round.deadline())),
                ClassText.word(round.state())
                    + (round.state() == RoundAnswer.State.RUNNING
                            || round.state() == RoundAnswer.State.STOPPED
                        ? ", " + round.played() + " of " + round.matches()
                        : ""),
                overview.instructor()
                    ? round.versions().size()
                        + " of "
                        + Math.max(round.versions().size(), round.entries().size())
                    : Objects.toString(round.versions().get(overview.you()), "none"),
                round.parameters() == null ? "-" : ClassText.grid(round.parameters())));
  }

  private void printHandIns(ClassStatus status) {
    boolean isInstructor = status.overview().instructor();
    print(
        List.of("Hand-in", "Received", "State", "File"),
        isInstructor ? status.handInsByGroup(all) : latest(status.handins()),
        handIn ->
            List.of(
                handIn.group() + "@" + handIn.version(),
                ClassText.time(handIn.at()),
                handIn.active() ? "active" : ClassText.word(handIn.state()),
                handIn.name()));
    List<String> missing = status.groupsWithNoHandIn();
    if (isInstructor && !missing.isEmpty()) {
      context.terminal().print("\nNothing from: " + String.join(", ", missing));
    }
  }

  private void printPractice(ClassStatus status) {
    AtomicInteger number = new AtomicInteger();
    print(
        List.of("Setting", "To practise on"),
        status.overview().practice(),
        setting ->
            List.of(
                Integer.toString(number.incrementAndGet()),
                ClassText.parameters(setting.parameters())));
    print(
        List.of("Practice match", "Players", "State", "Scores"),
        latest(status.practice()),
        match ->
            List.of(
                Objects.toString(match.replay(), "-"),
                ClassText.players(match),
                ClassText.word(match.state()),
                String.join(", ", ClassText.scores(match))));
  }

  private <T> List<T> latest(List<T> list) {
    return all ? list : list.stream().limit(LATEST).toList();
  }

  private <T> void print(List<String> heading, List<T> things, Function<T, List<String>> row) {
    if (!things.isEmpty()) {
      TextTable table = new TextTable();
      table.add(heading);
      things.stream().map(row).forEach(table::add);
      context.terminal().print("");
      context.terminal().print(table, "");
    }
  }
}
