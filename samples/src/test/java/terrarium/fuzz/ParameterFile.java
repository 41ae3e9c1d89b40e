package terrarium.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static terrarium.samples.Matches.GAMES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import terrarium.game.Game;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.host.Host;
import terrarium.match.Entrant;
import terrarium.match.Match;

/** Gives a game a file. If the game takes it, the first ticks must keep every invariant. */
record ParameterFile(
    String gameName, String parameter, Map<String, String> others, List<String> files)
    implements Target {
  private static final int TICKS = 10;

  @Override
  public List<byte[]> examples(Path scratch) throws IOException {
    List<byte[]> examples = new ArrayList<>();
    for (String file : files) {
      examples.add(Files.readAllBytes(Path.of(file)));
    }
    return examples;
  }

  @Override
  public void read(byte[] input, Path scratch) {
    Game<?, ?> game = GAMES.named(gameName);
    String text = new String(input, UTF_8);
    String name = text.startsWith("{") ? "fuzz.json" : "fuzz.csv";
    Map<String, String> values = new HashMap<>(others);
    values.put(parameter, name);
    Settings settings = new Settings(values, Map.of(parameter, new TextFile(name, text)));
    List<Entrant> players = new Host(GAMES).resolveAll(game, List.of("random"));
    try (Match match =
        Match.start(game, Setup.of(game, settings.checkedFor(game), 1, 1), players)) {
      while (!match.isOver() && match.world().tick() < TICKS) {
        match.advance();
      }
      assertThat(match.violation()).isEmpty();
    }
  }
}
