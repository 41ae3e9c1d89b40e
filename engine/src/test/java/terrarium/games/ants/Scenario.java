package terrarium.games.ants;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.world.World;

/** A match on a small world, between two brains given as text. */
final class Scenario {
  static final String STILL = "Drop 0";

  final Match match;
  final World world;
  final AntColumns ants;
  final CellColumns cells;

  /** Rows are separated by slashes. */
  Scenario(String rows, String red, String black) {
    this(
        terrain(rows),
        Brain.ofAnt(red.replace('/', '\n')),
        Brain.ofAnt(black.replace('/', '\n')),
        1);
  }

  Scenario(String terrain, Brain red, Brain black, long seed) {
    Ants game = new Ants();
    Settings settings =
        new Settings(
                Map.of("world", "w", "trace", "true"), Map.of("world", new TextFile("w", terrain)))
            .checkedFor(game);
    AntsPlayer player = view -> view.colour() == Colour.RED ? red : black;
    match =
        Match.start(
            game, Setup.of(game, settings, seed, 1), List.of(Entrant.of("both", () -> player)));
    world = match.world();
    ants = new AntColumns(world);
    cells = new CellColumns(world);
  }

  static String terrain(String rows) {
    return rows.replace(" ", "").indexOf('/')
        + "\n"
        + rows.split("/", -1).length
        + "\n"
        + rows.replace('/', '\n');
  }

  Scenario play(int rounds) {
    for (int round = 0; round < rounds; round++) {
      match.advance();
      assertThat(match.violation()).isEmpty();
    }
    return this;
  }

  int state(int ant) {
    return ants.table.column(AntsSchema.STATE).get(ant);
  }
}
