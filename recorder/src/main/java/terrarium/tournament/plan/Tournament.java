package terrarium.tournament.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.TextFile;
import terrarium.host.Host;
import terrarium.host.HostOptions;
import terrarium.host.PlayerSpec;
import terrarium.host.SettingOverrides;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.files.PlayerFiles;
import terrarium.host.isolation.Isolation;
import terrarium.host.isolation.Mounts;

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

  /** Compiles named players from the working directory, and plans no match for them. */
  public static Tournament ofPlayers(
      Game<?, ?> game,
      Games games,
      List<PlayerSpec> specs,
      HostOptions hosting,
      Predicate<Path> isResults,
      Consumer<String> warnings) {
    Host host = new Host(games, Path.of(""), hosting, warnings);
    boolean sandboxed = hosting.isolation() == Isolation.SANDBOX;
    List<PlayerFiles> files = new ArrayList<>();
    List<Plan.Contestant> contestants = new ArrayList<>();
    for (PlayerSpec spec : specs) {
      PlayerFiles own = PlayerFiles.of(host.pathsOf(game, spec), List.of(), isResults);
      if (sandboxed) {
        Mounts.refuseLinksOut(host.pathsOf(game, spec), own.files().values());
      }
      files.add(own);
      String fingerprint = own.fingerprint();
      contestants.add(new Plan.Contestant(spec.name(), fingerprint, fingerprint));
    }
    Plan plan =
        new Plan(
            Plan.VERSION,
            game.name(),
            game.rulesVersion(),
            game.lineup(),
            game.isCooperative(),
            true,
            contestants,
            List.of(),
            List.of(),
            List.of(),
            Map.of(),
            List.of(),
            false);
    return new Tournament(
        plan, Job.of(games, Path.of(""), plan, specs, List.of(), hosting, files, true), files);
  }

  /** The files of all its players. */
  public List<Path> playerFiles() {
    return files.stream().flatMap(player -> player.files().values().stream()).distinct().toList();
  }
}
