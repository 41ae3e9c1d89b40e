package terrarium.classroom.tasks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import terrarium.classroom.store.Share;
import terrarium.export.Privacy;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.pool.Request;
import terrarium.host.pool.Worker;
import terrarium.replay.Header;
import terrarium.replay.OutputFile;
import terrarium.replay.Remark;
import terrarium.replay.Replay;
import terrarium.rerun.Verdict;
import terrarium.rerun.Verifier;

/** Verifies an uploaded replay, and makes the copy that others get. */
public record ShareTask(
    String upload, String target, String sender, boolean keepsNotes, List<String> groups)
    implements Request<ShareTask.Result> {
  private static final int REPORT_CHARS = 2000;
  private static final String QUOTING = ", quoting ";
  private static final int SIGNED_NAME_CHARS = 50;

  /** The verdict on the upload, and what it rests on. */
  public record Result(Share.Verdict verdict, String report) {}

  @Override
  public Class<Result> answerType() {
    return Result.class;
  }

  @Override
  public Result run(Worker worker) throws IOException {
    Games games = worker.games();
    try (Replay replay = Replay.open(Path.of(upload));
        OutputFile copy = new OutputFile(Path.of(target))) {
      Header header = replay.header();
      Game<?, ?> game =
          games
              .find(header.setup().game())
              .orElseThrow(
                  () ->
                      new InputException(
                          "it is a replay of a game that this server does not have"));
      Verdict verdict = Verifier.verify(replay, games);
      Set<String> known = new HashSet<>(groups);
      games.builtIns(game).forEach(builtIn -> known.add(builtIn.name()));
      UnaryOperator<Header> naming =
          keepsNotes ? UnaryOperator.identity() : new SharedSeatNames(known)::hiddenIn;
      (keepsNotes ? Privacy.KEEPING_ALL : Privacy.keeping(List.of()))
          .copierOf(replay, games)
          .withHeader(old -> old.withRemarks(old.remarks().stream().map(this::signed).toList()))
          .withHeader(naming)
          .writeTo(ReplayLimit.on(copy.stream()));
      copy.commit();
      return new Result(
          verdict.isProven()
              ? Share.Verdict.VERIFIED
              : verdict.hasFailure() ? Share.Verdict.FAILED : Share.Verdict.UNPROVEN,
          reportOf(
              verdict,
              game.actionsAreCode() && !keepsNotes,
              // The reason why hidden code cannot be played again names its seats.
              detail ->
                  detail.replace(
                      header.hiddenCode().orElse(""),
                      naming.apply(header).hiddenCode().orElse(""))));
    } catch (InputException e) {
      throw new InputException(withoutPath(String.valueOf(e.getMessage())), e);
    }
  }

  /** Anyone can write any name into a file, so a remark that came in one is its sender's. */
  private Remark signed(Remark remark) {
    String claimed = remark.by().substring(0, Math.min(remark.by().length(), SIGNED_NAME_CHARS));
    return new Remark(
        remark.tick(),
        remark.text(),
        claimed.isEmpty() || claimed.equals(sender) ? sender : sender + QUOTING + claimed,
        remark.entity());
  }

  /** The account that answers for a remark in one of the class's replays. */
  public static String writerOf(Remark remark) {
    return remark.by().split(QUOTING, 2)[0];
  }

  /** A failed check may quote an action, and so hidden code. */
  private String reportOf(Verdict verdict, boolean hidesCode, UnaryOperator<String> renamed) {
    List<String> lines = new ArrayList<>();
    verdict
        .checks()
        .forEach(
            (name, check) -> {
              boolean isPrivate = hidesCode && check.result() == Verdict.Result.FAILED;
              lines.add(
                  name
                      + ": "
                      + check.result().name().toLowerCase(Locale.ROOT).replace('_', ' ')
                      + (check.detail().isEmpty() || isPrivate
                          ? ""
                          : " (" + renamed.apply(check.detail()) + ")"));
            });
    String report = withoutPath(String.join("\n", lines));
    return report.substring(0, Math.min(report.length(), REPORT_CHARS));
  }

  private String withoutPath(String text) {
    return text.replace(upload + ": ", "").replace(upload, "the file");
  }
}
