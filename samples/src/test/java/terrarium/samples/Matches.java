package terrarium.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Replay;
import terrarium.replay.ReplayWriter;
import terrarium.rerun.Diff;
import terrarium.rerun.Difference;
import terrarium.world.World;

/** Starts matches between built-in players, from options as a user types them. */
public final class Matches {
  public static final Games GAMES = Games.installed();

  private Matches() {}

  /** The parameters are written as {@code time=600 geese=0}. */
  public static Match start(String gameName, String players, long seed, String parameters) {
    Game<?, ?> game = GAMES.named(gameName);
    Map<String, String> typed =
        Stream.of(parameters.split(" "))
            .filter(pair -> !pair.isEmpty())
            .map(pair -> pair.split("="))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    List<Entrant> entrants = new Host(GAMES).resolveAll(game, List.of(players));
    return Match.start(game, Setup.of(game, typed, seed, entrants.size()), entrants);
  }

  public static int[] scores(String game, String players, long seed, String parameters) {
    try (Match match = start(game, players, seed, parameters)) {
      World last = match.finish();
      assertThat(match.violation()).isEmpty();
      return last.scores().snapshot(match.setup().seats());
    }
  }

  public static Path record(Match match, boolean thin, Path file) throws IOException {
    try (match;
        OutputStream out = Files.newOutputStream(file)) {
      assertThat(
              ReplayWriter.record(match, Header.of(match).asThin(thin), NoteSource.of(match), out)
                  .violation())
          .isNull();
    }
    return file;
  }

  static Optional<Difference> difference(Path first, Path second) {
    try (Replay one = Replay.open(first);
        Replay other = Replay.open(second)) {
      return Diff.between(one, other, GAMES);
    }
  }
}
