package terrarium.tournament.plan;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.host.clock.TimeOverrides;

/**
 * A checked tournament, ready to be played.
 *
 * @param playerFiles all that its players use
 */
public record Tournament(Plan plan, Job job, List<Path> playerFiles) {

  /**
   * What the command line adds to the file.
   *
   * @param with only line-ups that have all these players are kept
   */
  public record Options(
      List<String> with,
      boolean skipBroken,
      boolean thin,
      TimeOverrides time,
      Consumer<String> warnings) {}

  /**
   * Reads a file whose paths are relative to a folder, and compiles its players.
   *
   * @throws InputException with every mistake that was found
   */
  public static Tournament read(TextFile file, Path base, Games games, Options options) {
    return new TournamentFile(file, base, games, options).read();
  }
}
