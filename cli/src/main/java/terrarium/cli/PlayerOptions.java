package terrarium.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import terrarium.game.Game;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.match.Entrant;

/** The options that choose players. */
final class PlayerOptions {
  @Option(
      names = {"-p", "--players"},
      paramLabel = "LIST",
      description =
          "Players, separated by commas, each with an optional NAME= in front; a short list repeats (default: champion)")
  List<String> lists = new ArrayList<>();

  /** The players that were listed, or the champion. */
  List<Entrant> entrants(Context context, Game<?, ?> game) {
    Host host = new Host(context.games());
    return PlayerSpec.parseAll(lists.isEmpty() ? List.of("champion") : lists).stream()
        .map(spec -> host.resolve(game, spec))
        .toList();
  }
}
