package terrarium.tournament.plan;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.host.SettingOverrides;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.isolation.Isolation;
import terrarium.host.pool.WorkerPool;
import terrarium.play.MatchOrder;
import terrarium.play.PlayerSet;

/**
 * A checked tournament, ready to be played.
 *
 * @param settings each of the plan's, with its input files
 * @param drewSeeds whether its seeds were drawn at random just now
 */
public record Tournament(
    Plan plan, PlayerSet players, List<Settings> settings, boolean thin, boolean drewSeeds) {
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
  public static Tournament read(TextFile file, Path base, WorkerPool workers, Options options) {
    return new TournamentFile(file, base, workers, options).read();
  }

  public MatchOrder orderOf(Plan.PlannedMatch planned, Games games) {
    return new MatchOrder(
        Setup.of(
                games.named(plan.game()),
                settings.get(planned.setting()),
                plan.seeds().get(planned.seed()),
                planned.players().size())
            .withSecretSeed(plan.secretSeeds())
            .withRulesVersion(plan.rulesVersion()),
        planned.players().stream()
            .map(player -> new MatchOrder.Seat(player, players.spec(player).settings()))
            .toList());
  }
}
