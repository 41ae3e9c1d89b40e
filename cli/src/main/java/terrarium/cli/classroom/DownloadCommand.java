package terrarium.cli.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.classroom.client.ClassClient;
import terrarium.classroom.client.RoundDownload;
import terrarium.classroom.work.HandInRequest;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.Progress;
import terrarium.game.InputException;
import terrarium.replay.Replay;

/** {@code class download WHAT NAME}. */
@Command(
    description = "Download a replay, a round, its standings, or hand-ins",
    sortOptions = false,
    footer = {
      "",
      "  replay NAME      A replay, by its name in 'class status' or the link to its page",
      "  round NAME       A round, as a folder for 'standings', 'query' and 'view'",
      "  standings NAME   A round's standings, as CSV",
      "  handin GROUP@N   One version of a hand-in",
      "  handins [ROUND]  For the instructor: all hand-ins, or a round's, as a zip"
    })
final class DownloadCommand implements Callable<Integer> {
  enum Kind {
    REPLAY,
    ROUND,
    STANDINGS,
    HANDIN,
    HANDINS
  }

  private final Context context;

  @Parameters(index = "0", paramLabel = "WHAT", description = "See below")
  Kind kind = Kind.REPLAY;

  @Parameters(index = "1", paramLabel = "NAME", arity = "0..1", description = "See below")
  String name = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "PATH",
      description = "Where to put it (default: under its own name, here)")
  @Nullable Path output;

  @Mixin ServerAccess server = new ServerAccess();

  DownloadCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (name.isEmpty() && kind != Kind.HANDINS) {
      throw new InputException("say which; see 'terrarium class download --help'");
    }
    ClassClient client = server.client();
    String encoded = ClassClient.encode(name);
    Path saved =
        switch (kind) {
          case REPLAY ->
              save(
                  client,
                  "replays/" + ClassClient.encode(replayName()).replace("%2F", "/"),
                  replayName().replaceFirst("^rounds/(.*?)/.*/", "$1/"));
          case ROUND -> saveRound(client);
          case STANDINGS ->
              save(client, "api/rounds/" + encoded + "/standings.csv", name + "-standings.csv");
          case HANDIN -> saveHandIn(client);
          case HANDINS ->
              save(
                  client,
                  "api/handins.zip?round=" + encoded,
                  (name.isEmpty() ? "" : name + "-") + "handins.zip");
        };
    context.terminal().print(saved.toString());
    return Status.OK;
  }

  private String replayName() {
    return name.contains("replay=")
        ? URLDecoder.decode(name.replaceFirst(".*?[?&]replay=([^&#]*).*", "$1"), UTF_8)
        : name.matches("\\d+") ? "shared/" + name + Replay.SUFFIX : name;
  }

  private Path saveHandIn(ClassClient client) throws IOException, InterruptedException {
    String whole =
        name.contains("@") ? name : client.get("api/class").path("you").asString() + "@" + name;
    String path = "api/handins/" + ClassClient.encode(whole).replaceFirst("%40", "/");
    String ending =
        HandInRequest.archiveEndingOf(client.get(path).path("name").asString()).orElse(".zip");
    return save(client, path + "/files", whole + ending);
  }

  private Path saveRound(ClassClient client) throws IOException, InterruptedException {
    RoundDownload round = new RoundDownload(client, name, targetFor(name));
    try (Progress progress = new Progress(context.terminal(), round.matches())) {
      round.fetchReplays(() -> progress.step(1, ""));
    }
    return targetFor(name);
  }

  private Path save(ClassClient client, String path, String ownName)
      throws IOException, InterruptedException {
    client.download(path, targetFor(ownName));
    return targetFor(ownName);
  }

  private Path targetFor(String ownName) {
    return Objects.requireNonNullElse(output, Path.of(ownName.replaceAll("[^\\w.-]", "-")));
  }
}
