package terrarium.games.agentworld;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.games.agentworld.Environment.PlantType;
import terrarium.games.agentworld.Environment.PredatorType;

/** Reads an environment file: blocks of keys, each with its values. */
final class EnvironmentReader {
  private static final int MAX_SIDE = 500;
  private static final int MAX_TYPES = 100;
  private static final int MAX_NUMBER = 1_000_000;
  private static final int MAX_SCORE = 2_000_000_000;
  private static final String WORLD = "the world";
  private static final Map<String, List<String>> KEYS =
      Map.of(
          WORLD,
          List.of("SIZE-X", "SIZE-Y", "DEFAULT-ENERGY", "SIMULATION-LENGTH"),
          "VEGETATION",
          List.of("NAME", "FREQUENCY", "INCUBATION", "BLOOM"),
          "PREDATOR",
          List.of("NAME", "DAMAGE", "LIFE-SPAN", "NUM-INSTANCES"));

  /** A word and its colon, if it has one. Comments have no word. */
  private static final Pattern TOKEN = Pattern.compile("(?:#|;|//).*|([^\\s\\h:]+)(\\h*:)?");

  private record Setting(int line, List<String> values) {}

  private record Block(String kind, Map<String, Setting> settings) {
    List<String> keys() {
      return requireNonNull(KEYS.get(kind));
    }
  }

  private final String file;
  private final Block world = new Block(WORLD, new HashMap<>());
  private final List<Block> types = new ArrayList<>();
  private Block block = world;
  private @Nullable Setting setting;
  private boolean defining;

  private EnvironmentReader(String file) {
    this.file = file;
  }

  static Environment read(TextFile file) {
    EnvironmentReader reader = new EnvironmentReader(file.name());
    List<String> lines = file.text().lines().toList();
    for (int line = 1; line <= lines.size(); line++) {
      for (Matcher token = TOKEN.matcher(lines.get(line - 1)); token.find(); ) {
        if (token.group(1) != null) {
          reader.accept(line, token.group(1), token.group(2) != null);
        }
      }
    }
    if (reader.defining || (reader.types.isEmpty() && reader.world.settings().isEmpty())) {
      throw InputException.at(
          file.name(),
          Math.max(1, lines.size()),
          "the file ends too soon; expected a line such as DEFINE SIZE-X: 30");
    }
    return reader.environment();
  }

  private void accept(int line, String word, boolean hasColon) {
    String key = word.toUpperCase(Locale.ROOT).replace('_', '-');
    if (key.equals("DEFINE")) {
      defining = true;
      setting = null;
      block = world;
    } else if (defining && KEYS.containsKey(key)) {
      defining = false;
      block = new Block(key, new HashMap<>());
      types.add(block);
      if (types.size() > MAX_TYPES) {
        throw InputException.at(file, line, "this passes the limit of " + MAX_TYPES + " types");
      }
    } else if (world.keys().contains(key)
        || (block.keys().contains(key)
            && (hasColon || setting == null || !setting.values().isEmpty()))) {
      defining = false;
      setting = new Setting(line, new ArrayList<>());
      if ((world.keys().contains(key) ? world : block).settings().put(key, setting) != null) {
        throw InputException.at(
            file, line, key + " is set twice; remove one, or start a new block with DEFINE");
      }
    } else if (setting == null || hasColon) {
      throw InputException.at(
          file,
          line,
          "'"
              + word
              + "' is not known here; expected "
              + String.join(", ", block.keys())
              + ", DEFINE VEGETATION or DEFINE PREDATOR");
    } else {
      setting.values().add(word);
    }
  }

  private Environment environment() {
    List<PlantType> plants =
        typesOf("VEGETATION")
            .map(
                type ->
                    new PlantType(
                        name(type),
                        frequency(type),
                        integer(type, "INCUBATION", 100, 0, MAX_NUMBER),
                        blooms(type)))
            .toList();
    List<PredatorType> predators =
        typesOf("PREDATOR")
            .map(
                type ->
                    new PredatorType(
                        name(type),
                        integer(type, "DAMAGE", 10, 0, MAX_NUMBER),
                        integer(type, "LIFE-SPAN", 10, 1, MAX_NUMBER),
                        integer(type, "NUM-INSTANCES", 1, 0, MAX_NUMBER)))
            .toList();
    int energy = integer(world, "DEFAULT-ENERGY", 500, 1, MAX_SCORE / 2);
    int turns = integer(world, "SIMULATION-LENGTH", 1000, 1, MAX_NUMBER);
    long richest = plants.stream().flatMap(type -> type.blooms().stream()).reduce(0, Math::max);
    if (energy + turns * richest > MAX_SCORE) {
      throw new InputException(
          file
              + ": an agent could pass the limit of "
              + MAX_SCORE
              + " energy; lower BLOOM or SIMULATION-LENGTH");
    }
    return new Environment(
        integer(world, "SIZE-X", 30, 1, MAX_SIDE),
        integer(world, "SIZE-Y", 30, 1, MAX_SIDE),
        energy,
        turns,
        plants,
        predators);
  }

  private Stream<Block> typesOf(String kind) {
    return types.stream().filter(type -> type.kind().equals(kind));
  }

  private static String name(Block type) {
    Setting name = type.settings().get("NAME");
    return name == null ? type.kind().toLowerCase(Locale.ROOT) : String.join(" ", name.values());
  }

  private double frequency(Block type) {
    Setting given = type.settings().getOrDefault("FREQUENCY", new Setting(0, List.of("0.01")));
    String text = String.join(" ", given.values());
    if (!text.matches("(\\d+[.,]?\\d*+|[.,]\\d+)([eE]-?\\d+)?")
        || Double.parseDouble(text.replace(',', '.')) > 1) {
      throw InputException.at(
          file, given.line(), "FREQUENCY must be one number from 0 to 1, not '" + text + "'");
    }
    return Double.parseDouble(text.replace(',', '.'));
  }

  private List<Integer> blooms(Block type) {
    Setting given = type.settings().getOrDefault("BLOOM", new Setting(0, List.of()));
    return given.values().stream()
        .map(
            word ->
                integer(
                    given.line(),
                    "each BLOOM",
                    word.replaceFirst(",$", ""),
                    -MAX_NUMBER,
                    MAX_NUMBER))
        .toList();
  }

  private int integer(Block from, String key, int fallback, int min, int max) {
    Setting given = from.settings().get(key);
    return given == null
        ? fallback
        : integer(given.line(), key, String.join(" ", given.values()), min, max);
  }

  private int integer(int line, String what, String text, int min, int max) {
    if (!text.matches("[-+]?\\d{1,18}")
        || Long.parseLong(text) < min
        || Long.parseLong(text) > max) {
      throw InputException.at(
          file,
          line,
          what + " must be one whole number from " + min + " to " + max + ", not '" + text + "'");
    }
    return Integer.parseInt(text);
  }
}
