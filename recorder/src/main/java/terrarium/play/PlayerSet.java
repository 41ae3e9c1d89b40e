package terrarium.play;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import terrarium.game.Game;
import terrarium.host.Host;
import terrarium.host.HostOptions;
import terrarium.host.PlayerSpec;
import terrarium.host.files.PlayerFiles;
import terrarium.host.isolation.Isolation;
import terrarium.host.isolation.Mounts;

/**
 * Players that have been found, compiled and fingerprinted.
 *
 * @param files of each of the roster's players
 * @param fingerprints of those files, when they were read
 */
public record PlayerSet(Roster roster, List<PlayerFiles> files, List<String> fingerprints) {
  public static PlayerSet of(
      Game<?, ?> game,
      Path base,
      HostOptions options,
      List<PlayerSpec> specs,
      List<PlayerFiles> files,
      List<String> fingerprints) {
    List<Roster.Entry> entries =
        IntStream.range(0, specs.size())
            .mapToObj(
                player ->
                    new Roster.Entry(
                        specs.get(player),
                        options.mayConfine()
                            ? files.get(player).files().values().stream()
                                .map(Path::toString)
                                .toList()
                            : List.of()))
            .toList();
    return new PlayerSet(
        Roster.of(game, base, options, specs).with(options, entries), files, fingerprints);
  }

  /** Finds named players with a host. */
  public static PlayerSet read(
      Game<?, ?> game, Host host, List<PlayerSpec> specs, Predicate<Path> isLeftOut) {
    List<PlayerFiles> files =
        specs.stream().map(spec -> filesOf(game, host, spec, List.of(), isLeftOut)).toList();
    return of(
        game,
        host.base(),
        host.options(),
        specs,
        files,
        files.stream().map(PlayerFiles::fingerprint).toList());
  }

  /** As {@link PlayerFiles#of}, and refuses what the player's sandbox would. */
  public static PlayerFiles filesOf(
      Game<?, ?> game, Host host, PlayerSpec spec, List<Path> chosen, Predicate<Path> isLeftOut) {
    PlayerFiles own = PlayerFiles.of(host.pathsOf(game, spec), chosen, isLeftOut);
    if (host.options().isolation() == Isolation.SANDBOX) {
      Mounts.refuseLinksOut(host.pathsOf(game, spec), own.files().values());
    }
    return own;
  }

  public PlayerSpec spec(int player) {
    return roster.players().get(player).spec();
  }

  public List<Path> allFiles() {
    return files.stream().flatMap(player -> player.files().values().stream()).distinct().toList();
  }
}
