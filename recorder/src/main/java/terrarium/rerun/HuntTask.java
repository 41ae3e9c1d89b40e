package terrarium.rerun;

import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.match.Match;
import terrarium.match.UnreadSettings;
import terrarium.match.Violation;
import terrarium.play.MatchTask;
import terrarium.world.Event;
import terrarium.world.Field;
import terrarium.world.Schema;
import terrarium.world.World;

/** Plays a match of a {@link Hunt}, and records nothing. */
public record HuntTask(boolean stopsAtAFault) implements MatchTask<HuntTask.Result> {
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
  public Result run(Match match, Games games, OutputStream unused) {
    World world = match.world();
    while (!match.isOver()) {
      match.advance();
      if (stopsAtAFault && !world.events().isEmpty() && world.events().get(0).is(Schema.FAULT)) {
        Event fault = world.events().get(0);
        return new Result(
            "fault " + fault.value(Schema.CAUSE),
            "tick " + world.tick() + ": " + fault,
            null,
            List.of());
      }
    }
    UnreadSettings unread = new UnreadSettings();
    unread.add(match);
    int score = world.scores().get(0);
    return new Result(
        match.violation().map(violation -> "invariant " + violation.invariant()).orElse(""),
        match.violation().map(Violation::toString).orElse(""),
        score == Field.NO_NUMBER ? null : score,
        unread.names());
  }
}
