package terrarium.rerun;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.match.Match;
import terrarium.match.UnreadSettings;
import terrarium.match.Violation;
import terrarium.play.MatchTask;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.ReplayWriter;
import terrarium.world.Event;
import terrarium.world.Schema;
import terrarium.world.World;

/**
 * Plays a match of a {@link Hunt}.
 *
 * @param records whether to write its replay, which is whole unless it stops at a fault
 */
public record HuntTask(boolean stopsAtAFault, boolean records)
    implements MatchTask<HuntTask.Result> {
  /**
   * How it ended.
   *
   * @param failure the kind of its fault or broken invariant, or nothing
   * @param score seat 0's
   */
  public record Result(
      String failure, String description, @Nullable Integer score, List<String> unreadSettings) {}

  @Override
  public Class<Result> answerType() {
    return Result.class;
  }

  @Override
  public Result run(Match match, Games games, OutputStream out) throws IOException {
    World world = match.world();
    BooleanSupplier stops =
        () -> stopsAtAFault && !world.events().isEmpty() && world.events().get(0).is(Schema.FAULT);
    if (records) {
      ReplayWriter.record(match, Header.of(match), NoteSource.of(match), out, stops);
    }
    while (!stops.getAsBoolean() && !match.isOver()) {
      match.advance();
    }
    if (stops.getAsBoolean()) {
      Event fault = world.events().get(0);
      return new Result(
          "fault " + fault.value(Schema.CAUSE),
          "tick " + world.tick() + ": " + fault,
          null,
          List.of());
    }
    UnreadSettings unread = new UnreadSettings();
    unread.add(match);

    return new Result(
        match.violation().map(violation -> "invariant " + violation.invariant()).orElse(""),
        match.violation().map(Violation::toString).orElse(""),
        match.scores().get(0),
        unread.names());
  }
}
