package terrarium.export;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.replay.Playback;
import terrarium.replay.Remark;
import terrarium.replay.Replay;
import terrarium.rerun.Rerun;
import terrarium.world.Table;

/** Checks a remark against the replay that it is about. */
public final class Remarking {
  private Remarking() {}

  /**
   * The replay's remarks, and one more.
   *
   * @throws InputException if the tick or entity is not there, or a limit is passed
   */
  public static List<Remark> withOneMore(
      Replay replay, Games games, int tick, String text, String by, String entity) {
    if (!replay.isIntact()) {
      throw new InputException(
          replay.path()
              + ": it is "
              + replay.damage().orElseThrow()
              + "; 'terrarium repair' makes a copy that takes remarks");
    }
    replay.requireTick(tick);
    if (text.isBlank()) {
      throw new InputException("the remark has no text");
    }
    if (replay.header().remarks().size() == Remark.MAX_IN_A_REPLAY) {
      throw new InputException(
          replay.path() + ": it has reached the limit of " + Remark.MAX_IN_A_REPLAY + " remarks");
    }
    try {
      Remark added =
          new Remark(
              tick,
              text.strip(),
              by.strip(),
              entity.isEmpty() ? "" : entityAt(replay, games, tick, entity));
      return Stream.concat(replay.header().remarks().stream(), Stream.of(added)).toList();
    } catch (IllegalArgumentException tooLong) {
      throw new InputException(String.valueOf(tooLong.getMessage()), tooLong);
    }
  }

  private static String entityAt(Replay replay, Games games, int tick, String typed) {
    Playback playback = Rerun.playback(replay, games);
    playback.seek(tick);
    List<Table> tables = playback.world().entities();
    Matcher parts = Pattern.compile("(.+?)[: ](\\d{1,9})").matcher(typed.strip());
    if (parts.matches()) {
      int id = Integer.parseInt(parts.group(2));
      for (Table table : tables) {
        if (table.kind().name().equalsIgnoreCase(parts.group(1))
            && id < table.idLimit()
            && table.has(id)) {
          return table.kind().name() + ":" + id;
        }
      }
    }
    throw new InputException(
        "there is no '"
            + typed
            + "' at tick "
            + tick
            + "; write KIND:ID, where KIND is one of "
            + tables.stream().map(table -> table.kind().name()).collect(joining(", ")));
  }
}
