package terrarium.classroom.client;

import static java.util.stream.Collectors.joining;
import static terrarium.classroom.client.Connection.encode;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.api.ClassAnswer;
import terrarium.classroom.api.CorrectionAnswer;
import terrarium.classroom.api.HandInAnswer;
import terrarium.classroom.api.PracticeAnswer;
import terrarium.classroom.api.PreviewAnswer;
import terrarium.classroom.api.RemarkRequest;
import terrarium.classroom.api.RoundAnswer;
import terrarium.classroom.api.ShareAnswer;
import terrarium.classroom.store.HandIn;
import terrarium.classroom.store.Round;
import terrarium.classroom.store.Share;
import terrarium.classroom.work.PracticeRequest;
import terrarium.game.InputException;

/** A class server's routes, as methods. */
public final class ClassClient {
  private static final Pattern SHARED =
      Pattern.compile("(?:.*shared(?:/|%2F))?(\\d{1,9})(?:\\.replay\\.zst.*)?");

  private final Connection connection;

  /**
   * The address may be that of any of the class's pages.
   *
   * @param allowsHttp whether the key may cross a network unencrypted
   */
  public ClassClient(String address, String key, boolean allowsHttp) {
    connection = new Connection(address, key, allowsHttp);
  }

  public Downloads downloads() {
    return new Downloads(connection);
  }

  public String pageOfReplay(String replay) {
    return connection.page("?replay=" + replay);
  }

  public String pageOfTournament(String tournament) {
    return connection.page("?tournament=" + tournament);
  }

  public ClassAnswer overview() throws InterruptedException {
    return connection.get("api/class", ClassAnswer.class);
  }

  public ClassStatus status() throws InterruptedException {
    return new ClassStatus(
        overview(),
        List.of(connection.get("api/handins", HandInAnswer[].class)),
        List.of(connection.get("api/practice", PracticeAnswer[].class)),
        List.of(connection.get("api/shares", ShareAnswer[].class)),
        List.of(connection.get("api/corrections", CorrectionAnswer[].class)));
  }

  /**
   * Returns when the server has the player on its disk. Each setting is KEY=VALUE, and the group is
   * empty for the caller's own.
   */
  public HandInAnswer handIn(
      PackedPlayer player, String group, List<String> settings, ClassAnswer.Sizes limits)
      throws InterruptedException {
    String path =
        "api/handins%s?name=%s&entry=%s"
                .formatted(
                    group.isEmpty() ? "" : "/" + encode(group),
                    encode(player.name()),
                    encode(player.entry()))
            + settings.stream().map(setting -> "&set=" + encode(setting)).collect(joining());
    return connection.upload(path, player.file(), limits.handInBytes(), HandInAnswer.class);
  }

  public HandInAnswer awaitCheck(HandInAnswer handIn) throws InterruptedException {
    return connection.await(
        "api/handins/" + handIn.group() + "/" + handIn.version(),
        HandInAnswer.class,
        latest -> latest.state() != HandIn.State.CHECKING);
  }

  public void activate(int version) throws InterruptedException {
    connection.post("api/handins/" + overview().you() + "/" + version + "/activate");
  }

  /** With no version, the group's latest that has not been withdrawn. */
  public HandInAnswer checkAgain(String group, @Nullable Integer version)
      throws InterruptedException {
    HandInAnswer chosen = handInOf(group, version);
    return connection.post(
        "api/handins/" + chosen.group() + "/" + chosen.version() + "/recheck", HandInAnswer.class);
  }

  public List<HandInAnswer> checkRefusedAgain() throws InterruptedException {
    return List.of(connection.post("api/recheck", HandInAnswer[].class));
  }

  public HandInAnswer withdraw(String group, int version) throws InterruptedException {
    return connection.delete(
        "api/handins/" + handInOf(group, version).group() + "/" + version, HandInAnswer.class);
  }

  private HandInAnswer handInOf(String group, @Nullable Integer version)
      throws InterruptedException {
    return Stream.of(connection.get("api/handins", HandInAnswer[].class))
        .filter(handIn -> handIn.group().equalsIgnoreCase(group))
        .filter(
            handIn ->
                version == null
                    ? handIn.state() != HandIn.State.WITHDRAWN
                    : handIn.version() == version)
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    group + " has no such hand-in; 'terrarium class status --all' lists them"));
  }

  public PreviewAnswer preview(String round, boolean late, List<String> letIn)
      throws InterruptedException {
    return connection.get(
        "api/rounds/" + encode(round) + "/preview" + allowing(late, letIn), PreviewAnswer.class);
  }

  private static String allowing(boolean late, List<String> letIn) {
    return "?late="
        + late
        + letIn.stream().map(version -> "&let-in=" + encode(version)).collect(joining());
  }

  public PracticeAnswer practise(PracticeRequest request) throws InterruptedException {
    return connection.post("api/practice", request, PracticeAnswer.class);
  }

  public PracticeAnswer await(PracticeAnswer match, Predicate<PracticeAnswer> isFinal)
      throws InterruptedException {
    return connection.await("api/practice/" + match.id(), PracticeAnswer.class, isFinal);
  }

  /**
   * Uploads a replay, and waits for its check.
   *
   * @param group empty for the whole class
   */
  public ShareAnswer share(Path replay, String group, String title, boolean keepsNotes)
      throws InterruptedException {
    ShareAnswer sent =
        connection.upload(
            "api/shares?to=%s&keep=%s&title=%s".formatted(encode(group), keepsNotes, encode(title)),
            replay,
            overview().limits().replayBytes(),
            ShareAnswer.class);
    return connection.await(
        "api/shares/" + sent.id(),
        ShareAnswer.class,
        latest -> latest.state() != Share.State.CHECKING);
  }

  /** A shared replay, by its number, name or link. */
  public ShareAnswer shared(String replay) throws InterruptedException {
    return connection.get(pathOfShared(replay), ShareAnswer.class);
  }

  public ShareAnswer remark(String replay, RemarkRequest remark) throws InterruptedException {
    return connection.post(pathOfShared(replay) + "/remarks", remark, ShareAnswer.class);
  }

  private static String pathOfShared(String replay) {
    Matcher number = SHARED.matcher(replay);
    if (!number.matches()) {
      throw new InputException(
          "'" + replay + "' is not a shared replay; 'terrarium class status' lists them");
    }
    return "api/shares/" + number.group(1);
  }

  /** With {@code late}, freezing also takes what was handed in after the deadline. */
  public void take(Round.Step step, String round, boolean late, List<String> letIn)
      throws InterruptedException {
    connection.post(
        "api/rounds/%s/%s%s"
            .formatted(encode(round), step.name().toLowerCase(Locale.ROOT), allowing(late, letIn)));
  }

  public RoundAnswer round(String name) throws InterruptedException {
    return overview().rounds().stream()
        .filter(round -> round.name().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
