package terrarium.cli.options;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import terrarium.game.Game;
import terrarium.host.Host;
import terrarium.match.Entrant;

/** The options that choose players. */
public final class PlayerOptions {
  @Option(
      names = {"-p", "--players"},
      paramLabel = "LIST",
      description =
          "Players, separated by commas: built-in names, files, source folders, jars or exec:COMMAND, each with an optional NAME= in front. A short list repeats (default: champion)")
  List<String> lists = new ArrayList<>();

  @Mixin public SettingsOption settings = new SettingsOption();
  @Mixin public HostingOptions hosting = new HostingOptions();

  /** The players that were listed, or the champion. */
  public List<Entrant> entrants(Host host, Game<?, ?> game) {
    return settings.overrides().applyTo(host.resolveAll(game, typed()));
  }

  public List<String> typed() {
    return lists.isEmpty() ? List.of("champion") : lists;
  }
}
