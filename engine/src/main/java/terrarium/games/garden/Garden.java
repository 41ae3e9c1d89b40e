package terrarium.games.garden;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import terrarium.game.Arena;
import terrarium.game.Export;
import terrarium.game.Game;
import terrarium.game.Interpreter;
import terrarium.game.Invariant;
import terrarium.game.Lineup;
import terrarium.game.Owner;
import terrarium.game.Parameter;
import terrarium.game.Rules;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.game.TimeLimits;
import terrarium.player.Player;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Schema;
import terrarium.world.Table;
import terrarium.world.World;

/** The game, its parameters and the numbers in its rules. */
public final class Garden implements Game<GardenView, Layout> {
  public static final double WIDTH_M = 16;
  public static final double HEIGHT_M = 10;

  // All of these are multiplied by a plant's radius.
  static final int FIRST_STORE = 5;
  static final int FULL_STORE = 10;
  static final int STORE_TO_GROW = 2;

  /** The course's gardeners watch the clock from when they are called, and plant once it is up. */
  private static final double COURSE_LEEWAY = 1.05;

  static final Parameter NURSERY =
      Parameter.file(
          "nursery", "A JSON or CSV file of varieties (default: a random nursery, from the seed)");
  static final Parameter VARIETIES =
      Parameter.integer("varieties", 20, 3, Nursery.MAX_VARIETIES, "Varieties in a random nursery");
  static final Parameter TURNS =
      Parameter.integer("turns", 1000, 1, Season.MAX_TURNS, "Length of the game").withFlag('T');
  static final Parameter RULES =
      Parameter.choice(
          "rules",
          Field.labelsOf(GardenView.RuleSet.class),
          "The published rules, or those of the course's simulator");
  static final Parameter CPU_SECONDS =
      Parameter.decimal("cpu-seconds", 1, "60", 1, 864_000, "The gardener's time");
  static final Parameter METRIC =
      Parameter.choice(
          "metric",
          Field.labelsOf(Metric.class).stream().map(label -> label.replace('_', '-')).toList(),
          "What is scored");
  static final Parameter GOAL =
      Parameter.optional("goal", 1, 1_000_000, "The total size to reach, for the metric fastest");
  static final Parameter THREE_VARIETIES =
      Parameter.toggle("three-varieties", "Use at most three varieties");
  static final Parameter ALL_VARIETIES = Parameter.toggle("all-varieties", "Use every variety");
  static final Parameter PLANTS =
      Parameter.optional("plants", 1, 1000, "Use exactly this many plants");

  @Override
  public String name() {
    return "garden";
  }

  @Override
  public String description() {
    return "Lay out plants that must trade nutrients to grow";
  }

  @Override
  public int rulesVersion() {
    return 1;
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(
        NURSERY,
        VARIETIES,
        TURNS,
        RULES,
        CPU_SECONDS,
        METRIC,
        GOAL,
        THREE_VARIETIES,
        ALL_VARIETIES,
        PLANTS);
  }

  @Override
  public int seats(Settings settings, int playersListed) {
    return 1;
  }

  @Override
  public Schema schema(Setup setup) {
    return GardenSchema.of(GardenView.of(setup).varieties());
  }

  @Override
  public Owner ownerOf(Kind kind) {
    return new Owner.FirstSeat();
  }

  @Override
  public Rules start(Arena<GardenView, Layout> arena) {
    return new GardenRules(arena);
  }

  @Override
  public List<Invariant> invariants(Setup setup, World world) {
    return new GardenInvariants(GardenView.of(setup), world).all();
  }

  @Override
  public Class<Gardener> playerType() {
    return Gardener.class;
  }

  @Override
  public Class<Layout> actionType() {
    return Layout.class;
  }

  @Override
  public Optional<Supplier<? extends Player<GardenView, Layout>>> playerIn(
      Path file, Consumer<String> warnings) {
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
      return Optional.empty();
    }
    Layout layout = Layout.read(TextFile.read(file));
    Gardener fixed = view -> layout;
    return Optional.of(() -> fixed);
  }

  @Override
  public Optional<Interpreter> interpreterFor(Path path) {
    return CourseGardener.interpreterFor(path);
  }

  @Override
  public void checkNewInput(TextFile file) {
    Nursery.requireUtf8(file);
  }

  @Override
  public List<Export> exports() {
    return List.of(
        new Export(
            "save-layout",
            "Also write what was planted as a .json player",
            "{\"placements\":",
            last -> new PlantColumns(last).layout().json()));
  }

  @Override
  public int actionsPerActor() {
    return Layout.MAX_PLACEMENTS;
  }

  @Override
  public Optional<Layout> answerIn(Table actions, List<Integer> rows) {
    return Optional.of(
        new Layout(
            rows.stream()
                .map(
                    row ->
                        new Layout.Placement(
                            actions.column(GardenSchema.VARIETY).get(row),
                            actions.exact(GardenSchema.X).get(row),
                            actions.exact(GardenSchema.Y).get(row)))
                .toList()));
  }

  @Override
  public List<String> report(Setup setup, World last) {
    GardenView brief = GardenView.of(setup);
    PlantColumns plants = new PlantColumns(last);
    Plot plot = Plot.of(brief.varieties(), plants.layout());
    int score = last.scores().get(0);
    String verdict =
        score != Field.NO_NUMBER
            ? "Score: " + score
            : "No score: "
                + brief
                    .objection(plot)
                    .orElse("the goal was not reached in " + last.tick() + " turns");
    return List.of(
        plot.count()
            + " plants of "
            + plot.varietiesUsed()
            + " varieties, with a total size of "
            + plants.total()
            + " after "
            + last.tick()
            + " turns",
        verdict + " (" + setup.settings().word(METRIC) + ").");
  }

  @Override
  public TimeLimits timeLimits(Settings settings) {
    double seconds = Double.parseDouble(settings.word(CPU_SECONDS));
    return settings.word(RULES).equals("course")
        ? new TimeLimits(seconds * COURSE_LEEWAY, Double.POSITIVE_INFINITY, true)
        : new TimeLimits(seconds, Double.POSITIVE_INFINITY);
  }

  @Override
  public boolean higherIsBetter(Settings settings) {
    return Metric.of(settings).isSize();
  }

  @Override
  public Lineup lineup() {
    return Lineup.SOLO;
  }
}
