package terrarium.play;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.host.Host;
import terrarium.host.HostOptions;
import terrarium.host.PlayerSpec;
import terrarium.host.isolation.Mounts;
import terrarium.host.pool.WorkerPool;
import terrarium.match.Entrant;

/**
 * The players of some matches, as any JVM on this machine can find them.
 *
 * @param base the absolute folder that their paths start from
 * @param root what stands in front of their real paths if they play from a copy, or else nothing
 */
public record Roster(
    String game, String base, String root, HostOptions options, List<Entry> players) {
  /**
   * One player.
   *
   * @param files the real paths of those that a sandbox shows it; null for all in its folder
   */
  public record Entry(PlayerSpec spec, @Nullable List<String> files) {}

  /** Players that play from where they are. */
  public static Roster of(Game<?, ?> game, Path base, HostOptions options, List<PlayerSpec> specs) {
    return new Roster(
        game.name(),
        base.toAbsolutePath().normalize().toString(),
        "",
        options,
        specs.stream().map(spec -> new Entry(spec, null)).toList());
  }

  public Roster with(HostOptions others, List<Entry> entries) {
    return new Roster(game, base, root, others, entries);
  }

  /** This roster for a copy of its players, in which each absolute path has another place. */
  public Roster moved(String newRoot, UnaryOperator<String> place) {
    List<Entry> moved =
        players.stream()
            .map(
                entry ->
                    new Entry(
                        new PlayerSpec(
                            entry.spec().name(),
                            Host.moved(entry.spec().player(), Path.of(base), place),
                            entry.spec().settings()),
                        entry.files()))
            .toList();
    return new Roster(game, place.apply(base), newRoot, options, moved);
  }

  Host hostIn(WorkerPool workers) {
    return new Host(workers, Path.of(base), options, warning -> {});
  }

  Entrant resolve(Entry player, Host host) {
    Game<?, ?> rules = host.workers().games().named(game);
    List<String> files = player.files();
    try {
      return files == null
          ? host.resolve(rules, player.spec())
          : host.resolve(rules, player.spec(), paths -> shown(files));
    } catch (InputException e) {
      throw new InputException(String.valueOf(e.getMessage()).replace(root, ""), e);
    }
  }

  /**
   * Each copy is shown in its own place, and in its original's, where Java's relative paths lead.
   */
  private Map<Path, Path> shown(List<String> files) {
    Map<Path, Path> shown = new HashMap<>();
    for (Path copy : Mounts.covering(files.stream().map(file -> Path.of(root + file)).toList())) {
      shown.put(copy, copy);
      if (copy.getNameCount() > Path.of(root).getNameCount() + 1) {
        shown.put(Path.of(copy.toString().substring(root.length())), copy);
      }
    }
    return shown;
  }
}
