package terrarium.games.ants;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import terrarium.game.Arena;
import terrarium.game.Game;
import terrarium.game.Invariant;
import terrarium.game.Lineup;
import terrarium.game.Owner;
import terrarium.game.Parameter;
import terrarium.game.Rules;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.player.Player;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Schema;
import terrarium.world.Table;
import terrarium.world.World;

/** The game, its parameters and the numbers in its rules. */
public final class Ants implements Game<AntsView, Brain> {
  static final int DIRECTIONS = 6;
  static final int MARKERS = 6;
  static final int REST_ROUNDS = 14;
  static final int FOES_TO_KILL = 5;
  static final int FOOD_PER_DEATH = 3;

  static final Parameter WORLD =
      Parameter.file("world", "A .world file (default: a contest-style world, from the seed)");
  static final Parameter ROUNDS =
      Parameter.integer("rounds", 100_000, 1, 10_000_000, "Length of the game");
  static final Parameter TRACE =
      Parameter.toggle("trace", "Also record each ant's state and resting count");

  @Override
  public String name() {
    return "ants";
  }

  @Override
  public String description() {
    return "Two colonies of finite-state ants compete for food on a hex grid";
  }

  @Override
  public int rulesVersion() {
    return 1;
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(WORLD, ROUNDS, TRACE);
  }

  @Override
  public int seats(Settings settings, int playersListed) {
    return Colour.values().length;
  }

  @Override
  public Schema schema(Setup setup) {
    return AntsSchema.of(setup.settings().isOn(TRACE));
  }

  @Override
  public Owner ownerOf(Kind kind) {
    return kind.name().equals(AntsSchema.ANT.name())
        ? new Owner.SeatIn(AntsSchema.COLOUR)
        : new Owner.Nobody();
  }

  @Override
  public Rules start(Arena<AntsView, Brain> arena) {
    return new AntsRules(arena);
  }

  @Override
  public List<Invariant> invariants(Setup setup, World world) {
    return AntsInvariants.of(world);
  }

  @Override
  public Class<AntsPlayer> playerType() {
    return AntsPlayer.class;
  }

  @Override
  public Class<Brain> actionType() {
    return Brain.class;
  }

  @Override
  public Optional<Supplier<? extends Player<AntsView, Brain>>> playerIn(
      Path file, Consumer<String> warnings) {
    return file.toString().matches("(?is).*\\.(ant|macro)")
        ? Optional.of(AntsPlayer.of(TextFile.read(file), warnings))
        : Optional.empty();
  }

  @Override
  public int actionsPerActor() {
    return Brain.MAX_STATES;
  }

  @Override
  public Optional<Brain> answerIn(Table actions, List<Integer> rows) {
    return rows.isEmpty() ? Optional.empty() : Optional.of(BrainTable.read(actions, rows.stream()));
  }

  @Override
  public int mostTicks(Setup setup) {
    return setup.settings().number(ROUNDS);
  }

  @Override
  public List<String> report(Setup setup, World last) {
    AntColumns ants = new AntColumns(last);
    List<String> lines = new ArrayList<>();
    for (Colour colour : Colour.values()) {
      long alive =
          IntStream.range(0, ants.table.idLimit())
              .filter(id -> ants.table.has(id) && ants.colour.get(id) == colour.ordinal())
              .count();
      lines.add(
          colour
              + ": "
              + last.scores().get(colour.ordinal())
              + " food at home, "
              + alive
              + " ants alive");
    }
    int lead = last.scores().get(0) - last.scores().get(1);
    lines.add(
        (lead == 0 ? "A draw" : lead > 0 ? "Red wins" : "Black wins")
            + " after "
            + last.tick()
            + " rounds.");
    return lines;
  }

  @Override
  public Settings inDetail(Settings settings) {
    return settings.with(TRACE, "true");
  }

  @Override
  public boolean actionsAreCode() {
    return true;
  }

  @Override
  public boolean revealsCode(Kind kind, Field field) {
    return kind.name().equals(AntsSchema.ANT.name())
        && List.of(AntsSchema.STATE.name(), AntsSchema.RESTING.name()).contains(field.name());
  }

  @Override
  public int chunkTicks() {
    return 4096;
  }

  @Override
  public Lineup lineup() {
    return Lineup.ROUND_ROBIN;
  }
}
