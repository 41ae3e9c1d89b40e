package terrarium.tournament.plan;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.game.TextFile;
import terrarium.host.SettingOverrides;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.files.PlayerFiles;
import terrarium.host.isolation.Isolation;

/**
 * A checked tournament, ready to be played.
 *
 * @param files of each of the plan's players
 */
public record Tournament(Plan plan, Job job, List<PlayerFiles> files) {
  /**
   * What the command line adds to the file.
   *
   * @param with only line-ups that have all these players are kept
   * @param isolation null to leave it to the file
   * @param earlier the plan that the folder for the results holds
   * @param isResults whether a folder holds results, which are no player's files
   */
  public record Options(
      List<String> with,
      boolean skipBroken,
      boolean thin,
      TimeOverrides time,
      SettingOverrides settings,
      @Nullable Isolation isolation,
      @Nullable Integer seatMemoryMb,
      Optional<Plan> earlier,
      Predicate<Path> isResults,
      Consumer<String> warnings) {
    /** Options for a new folder, which leave all to the file. */
    public static Options plain(
        boolean skipBroken,
        @Nullable Isolation isolation,
        Predicate<Path> isResults,
        Consumer<String> warnings) {
      return new Options(
          List.of(),
          skipBroken,
          false,
          TimeOverrides.NONE,
          SettingOverrides.NONE,
          isolation,
          null,
          Optional.empty(),
          isResults,
          warnings);
    }
  }

  /**
   * Reads a file whose paths are relative to a folder, and compiles its players.
   *
   * @throws InputException with every mistake that was found
   */
  public static Tournament read(TextFile file, Path base, Games games, Options options) {
    return new TournamentFile(file, base, games, options).read();
  }

  /** The files of all its players. */
  public List<Path> playerFiles() {
    return files.stream().flatMap(player -> player.files().values().stream()).distinct().toList();
  }
}
