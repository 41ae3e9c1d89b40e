package terrarium.classroom.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static terrarium.classroom.client.Connection.encode;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import terrarium.classroom.api.ClassAnswer;
import terrarium.classroom.api.HandInAnswer;
import terrarium.classroom.work.HandInRequest;
import terrarium.replay.Replay;

/** Finds a class server's files by the names that users type. */
public final class Downloads {
  /** A file on the server. */
  public final class RemoteFile {
    private final String path;
    private final String name;

    private RemoteFile(String path, String name) {
      this.path = path;
      this.name = name;
    }

    /** Saves it in the current folder under its own name, numbered if that is taken. */
    public Path save() throws IOException, InterruptedException {
      return connection.downloadUnderFreeName(path, Path.of(plain(name)));
    }

    public void saveAs(Path target) throws IOException, InterruptedException {
      connection.download(path, target);
    }
  }

  private final Connection connection;

  Downloads(Connection connection) {
    this.connection = connection;
  }

  /** By its name, the link to its page, or the number of a shared one. */
  public RemoteFile replay(String typed) {
    String name =
        typed.contains("replay=")
            ? URLDecoder.decode(typed.replaceFirst(".*?[?&]replay=([^&#]*).*", "$1"), UTF_8)
            : typed.matches("\\d+") ? "shared/" + typed + Replay.SUFFIX : typed;
    return new RemoteFile(
        "replays/" + encode(name).replace("%2F", "/"),
        name.replaceFirst("^rounds/(.*?)/.*/", "$1/"));
  }

  public RemoteFile standings(String round) {
    return new RemoteFile(
        "api/rounds/" + encode(round) + "/standings.csv", round + "-standings.csv");
  }

  public RemoteFile term() {
    return new RemoteFile("api/term.csv", "term.csv");
  }

  /** By GROUP@VERSION, or by the number of one of the caller's own. */
  public RemoteFile handIn(String typed) throws InterruptedException {
    String name =
        typed.contains("@")
            ? typed
            : connection.get("api/class", ClassAnswer.class).you() + "@" + typed;
    String path = "api/handins/" + encode(name).replaceFirst("%40", "/");
    String sent = connection.get(path, HandInAnswer.class).name();
    return new RemoteFile(
        path + "/files", name + HandInRequest.archiveEndingOf(sent).orElse(".zip"));
  }

  /** Those that played in a round, or all of them if its name is empty. */
  public RemoteFile handIns(String round) {
    return new RemoteFile(
        "api/handins.zip?round=" + encode(round),
        (round.isEmpty() ? "" : round + "-") + "handins.zip");
  }

  /** Fetches a round's plan. */
  public RoundDownload round(String round) throws InterruptedException {
    return new RoundDownload(connection, round);
  }

  /** A name that any system takes for one file. */
  static String plain(String name) {
    return name.replaceAll("[^\\w.-]", "-");
  }
}
