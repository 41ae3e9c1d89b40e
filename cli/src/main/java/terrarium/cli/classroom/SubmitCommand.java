package terrarium.cli.classroom;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.classroom.api.ClassAnswer;
import terrarium.classroom.api.HandInAnswer;
import terrarium.classroom.api.RoundAnswer;
import terrarium.classroom.client.ClassClient;
import terrarium.classroom.client.PackedPlayer;
import terrarium.classroom.client.Refusal;
import terrarium.classroom.store.HandIn;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.host.files.ScratchFolder;

/** {@code submit PLAYER}. */
@Command(description = "Hand in a player to a class, and wait for its check", sortOptions = false)
final class SubmitCommand implements Callable<Integer> {
  private static final int FILES_NAMED = 12;

  private final Context context;

  @Parameters(
      paramLabel = "PLAYER",
      description = "A file, a folder, an archive or git:REV:PATH, as after -p")
  String player = "";

  @Mixin ServerAccess server = new ServerAccess();

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "A setting that it always plays with; may be repeated")
  List<String> settings = new ArrayList<>();

  @Option(
      names = "--for",
      paramLabel = "GROUP",
      description = "As the instructor: hand it in for this group")
  String group = "";

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  SubmitCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Terminal terminal = context.terminal();
    ClassClient client = server.client();
    HandInAnswer received;
    try {
      received = send(client, client.overview());
    } catch (Refusal e) {
      terminal.error("nothing was handed in: " + e.getMessage());
      return Status.passedIf(false);
    }
    int version = received.version();
    terminal.tell(
        "Version %s was received at %s, and is being checked."
            .formatted(version, ClassText.time(received.at())));
    HandInAnswer checked = client.awaitCheck(received);
    boolean accepted = checked.state() == HandIn.State.ACCEPTED;
    if (json) {
      ClassText.printJson(terminal, checked);
    } else if (accepted) {
      terminal.print(
          "Version " + version + " is accepted" + (checked.active() ? ", and active." : "."));
      terminal.print(ClassText.report(checked.report()));
    }
    if (accepted) {
      client
          .overview()
          .roundMissedBy(checked)
          .ifPresent(round -> warnOfMissing(round, checked.group()));
    } else {
      terminal.error("version " + version + " is refused:\n" + ClassText.report(checked.report()));
    }
    return Status.passedIf(accepted);
  }

  private HandInAnswer send(ClassClient client, ClassAnswer overview)
      throws IOException, InterruptedException {
    try (ScratchFolder scratch = ScratchFolder.create()) {
      PackedPlayer packed =
          PackedPlayer.of(player, overview.game(), context.games(), scratch.path());
      tell("Sending ", packed.contents());
      tell("Leaving out what git ignores or a link leads out to: ", packed.leftOut());
      return client.handIn(packed, group, settings, overview.limits());
    }
  }

  private void tell(String start, List<String> files) {
    if (!files.isEmpty()) {
      int more = files.size() - FILES_NAMED;
      context
          .terminal()
          .tell(
              start
                  + files.stream().limit(FILES_NAMED).collect(joining(", "))
                  + (more > 0 ? " and " + more + " more" : ""));
    }
  }

  /** A group that has just missed a deadline must not think that it is in. */
  private void warnOfMissing(RoundAnswer round, String owner) {
    Integer version = round.versions().get(owner);
    String instead =
        version == null
            ? (group.isEmpty() ? "you have" : owner + " has") + " no player"
            : "version " + version + " plays";
    context.terminal().warn("it came too late for " + round.name() + ", in which " + instead);
  }
}
