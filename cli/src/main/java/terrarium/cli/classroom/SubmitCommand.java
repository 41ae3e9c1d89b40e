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
import terrarium.classroom.client.ClassClient;
import terrarium.classroom.client.PackedPlayer;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.host.files.ScratchFolder;
import tools.jackson.databind.JsonNode;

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

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  SubmitCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Terminal terminal = context.terminal();
    ClassClient client = server.client();
    JsonNode received;
    try {
      received = send(client, client.get("api/class"));
    } catch (ClassClient.Refusal e) {
      terminal.error("nothing was handed in: " + e.getMessage());
      return Status.passedIf(false);
    }
    String version = received.path("version").toString();
    terminal.tell(
        "Version "
            + version
            + " was received at "
            + ClassText.time(received.path("at"))
            + ", and is being checked.");
    JsonNode checked =
        client.await(
            "api/handins/" + received.path("group").asString() + "/" + version,
            handIn -> !ClassText.isIn(handIn, "checking"));
    boolean accepted = ClassText.isIn(checked, "accepted");
    if (json) {
      ClassText.printJson(terminal, checked);
    } else if (accepted) {
      terminal.print(
          "Version "
              + version
              + " is accepted"
              + (checked.path("active").asBoolean() ? ", and active." : "."));
      terminal.print(ClassText.report(checked));
    }
    if (accepted) {
      tellOfRounds(client.get("api/class"), checked);
    } else {
      terminal.error("version " + version + " is refused:\n" + ClassText.report(checked));
    }
    return Status.passedIf(accepted);
  }

  private JsonNode send(ClassClient client, JsonNode theClass)
      throws IOException, InterruptedException {
    try (ScratchFolder scratch = ScratchFolder.create()) {
      PackedPlayer packed =
          PackedPlayer.of(
              player, theClass.path("game").asString(), context.games(), scratch.path());
      List<String> files = packed.contents();
      if (!files.isEmpty()) {
        context
            .terminal()
            .tell(
                "Sending "
                    + files.stream().limit(FILES_NAMED).collect(joining(", "))
                    + (files.size() > FILES_NAMED
                        ? " and " + (files.size() - FILES_NAMED) + " more"
                        : ""));
      }
      String query =
          "?name="
              + ClassClient.encode(packed.name())
              + "&entry="
              + ClassClient.encode(packed.entry())
              + settings.stream()
                  .map(setting -> "&set=" + ClassClient.encode(setting))
                  .collect(joining());
      return client.upload(
          "api/handins" + query, packed.file(), theClass.at("/limits/handInBytes").asLong());
    }
  }

  /** A group that has just missed a deadline must not think that it is in. */
  private void tellOfRounds(JsonNode theClass, JsonNode handIn) {
    theClass
        .path("rounds")
        .valueStream()
        .filter(round -> ClassText.isIn(round, "closed"))
        .reduce((earlier, later) -> later)
        .ifPresent(
            round -> {
              JsonNode version = round.path("versions").path(handIn.path("group").asString());
              if (!version.equals(handIn.path("version"))) {
                context
                    .terminal()
                    .warn(
                        "it came too late for "
                            + round.path("name").asString()
                            + ", in which "
                            + (version.isMissingNode()
                                ? "you have no player"
                                : "version " + version + " plays"));
              }
            });
  }
}
