package terrarium.games.slather;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import terrarium.game.Arena;
import terrarium.game.Game;
import terrarium.game.Invariant;
import terrarium.game.Owner;
import terrarium.game.Parameter;
import terrarium.game.Rules;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TimeLimits;
import terrarium.world.Kind;
import terrarium.world.Schema;
import terrarium.world.Table;
import terrarium.world.World;

/**
 * The game, its parameters and the numbers in its rules. Places are in micrometres, and diameters
 * in nanometres.
 */
public final class Slather implements Game<SlatherView, SlatherAction> {
  static final int UM_PER_MM = 1000;
  static final int NM_PER_UM = 1000;
  static final double NM_PER_MM = UM_PER_MM * NM_PER_UM;
  static final int SIDE_UM = 100_000;
  static final int STEP_UM = 1000;
  static final int NEWBORN_NM = 1_000_000;
  static final int FULL_NM = 2_000_000;
  static final int GROWTH_PERCENT = 1;

  static final Parameter SIGHT =
      Parameter.decimal(
              "sight", 3, "2", STEP_UM, SIDE_UM, "How far a cell sees from its rim, in mm")
          .withFlag('d');
  static final Parameter PHEROMONE_TURNS =
      Parameter.integer("pheromone-turns", 10, 0, 1000, "Turns that a pheromone lasts")
          .withFlag('t');
  static final Parameter CELLS =
      Parameter.integer("cells", 1, 1, 10_000, "Cells that each species starts with").withFlag('n');
  static final Parameter SPECIES =
      Parameter.integer("species", 2, 1, 100, "Species, one to a seat").followingPlayers();
  static final Parameter IDLE_TURNS =
      Parameter.integer(
          "idle-turns", 1000, 1, 100_000, "The game ends after this many turns with no split");
  static final Parameter MAX_TURNS =
      Parameter.optional("max-turns", 1, 1_000_000, "The game ends after this turn at the latest");

  @Override
  public String name() {
    return "slather";
  }

  @Override
  public String description() {
    return "Cells with one byte of memory grow and divide to fill a torus";
  }

  @Override
  public int rulesVersion() {
    return 2;
  }

  /** Version 1 also lets a cell split along an axis. */
  @Override
  public boolean canRun(int version) {
    return version == 1 || version == rulesVersion();
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(SIGHT, PHEROMONE_TURNS, CELLS, SPECIES, IDLE_TURNS, MAX_TURNS);
  }

  @Override
  public int seats(Settings settings, int playersListed) {
    return settings.number(SPECIES);
  }

  @Override
  public Schema schema(Setup setup) {
    return SlatherSchema.SCHEMA;
  }

  @Override
  public Owner ownerOf(Kind kind) {
    return new Owner.SeatIn(SlatherSchema.SPECIES);
  }

  @Override
  public Rules start(Arena<SlatherView, SlatherAction> arena) {
    return new SlatherRules(arena);
  }

  @Override
  public List<Invariant> invariants(Setup setup, World world) {
    return SlatherInvariants.of(world);
  }

  @Override
  public Class<SlatherPlayer> playerType() {
    return SlatherPlayer.class;
  }

  @Override
  public Class<SlatherAction> actionType() {
    return SlatherAction.class;
  }

  @Override
  public int actionsPerActor() {
    return 1;
  }

  @Override
  public Optional<SlatherAction> answerIn(Table actions, List<Integer> rows) {
    return rows.stream().findFirst().map(cell -> CellActions.read(actions, cell));
  }

  @Override
  public int mostTicks(Setup setup) {
    return setup.settings().has(MAX_TURNS) ? setup.settings().number(MAX_TURNS) : 0;
  }

  @Override
  public List<String> report(Setup setup, World last) {
    int total = last.table(SlatherSchema.CELL).count();
    List<String> lines = new ArrayList<>();
    for (int seat = 0; seat < setup.seats(); seat++) {
      int population = last.scores().get(seat);
      lines.add(
          String.format(
              Locale.ROOT,
              "species %d: %d cells (%.0f%%)",
              seat,
              population,
              100.0 * population / total));
    }
    lines.add(total + " cells after " + last.tick() + " turns.");
    return lines;
  }

  /** A seat makes millions of decisions. */
  @Override
  public TimeLimits timeLimits(Settings settings) {
    return new TimeLimits(3600, TimeLimits.USUAL.hangSeconds());
  }

  @Override
  public boolean forbidsMemory() {
    return true;
  }

  @Override
  public boolean actionsOutliveDivergence() {
    return false;
  }

  @Override
  public int chunkTicks() {
    return 32;
  }
}
