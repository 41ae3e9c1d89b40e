package terrarium.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import terrarium.export.StateJson;
import terrarium.game.Rng;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.match.Entrant;
import terrarium.match.Notebook;
import terrarium.player.Note;
import terrarium.world.EventKind;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Predictor;
import terrarium.world.Schema;
import terrarium.world.Series;
import terrarium.world.Table;
import terrarium.world.World;

/** A world with every field type and predictor, whose entities come, go and change at random. */
final class RandomWorld {
  private static final Field STEP = Field.integer("step");
  private static final Field MOVED = Field.flag("moved");
  private static final Field Y = Field.scaled("y", 2, "m").predictedBy(Predictor.VELOCITY);
  private static final Field X = Field.scaled("x", 2, "m").predictedBy(Predictor.boxed(Y, 100));
  private static final Kind BALL =
      Kind.of(
          "ball",
          X,
          Y,
          MOVED,
          Field.integer("z").predictedBy(Predictor.action(STEP, MOVED)),
          Field.exact("mass", "kg"));
  private static final Field OWNER =
      Field.reference("owner", "ball").predictedBy(Predictor.SEQUENCE);
  private static final Kind SPARK =
      Kind.of(
          "spark",
          OWNER,
          Field.integer("x").predictedBy(Predictor.copy(X, OWNER)),
          Field.choice("hue", List.of("red", "blue")));
  private static final EventKind POP = EventKind.highlight("pop", "Pop {step}", STEP);
  private static final Schema SCHEMA =
      Schema.builder()
          .action(STEP)
          .kinds(BALL, SPARK)
          .events(POP)
          .series(Series.count("Sparks", SPARK))
          .build();

  final byte[] bytes;
  final List<String> states = new ArrayList<>();

  RandomWorld(long seed, int ticks, int chunkTicks, int ids) throws IOException {
    Rng random = new Rng(seed);
    World world = new World(SCHEMA);
    world.seats().add(0);
    Setup setup = new Setup("churn", 1, new Settings(Map.of(), Map.of()), seed, 1, false);
    Header header =
        new Header(
            setup,
            List.of(new Header.SeatLabel("a", "a", Entrant.Origin.SUPPLIED)),
            SCHEMA,
            false,
            null);
    NoteSource notes =
        (seat, tick) -> List.of(new Notebook.Entry(tick, new Note(Note.Type.LOG, "at " + tick)));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ReplayWriter writer = new ReplayWriter(out, header, world, chunkTicks, notes)) {
      for (int tick = 0; tick <= ticks; tick++) {
        world.begin(tick);
        for (Table table : List.of(world.actions(), world.table(BALL), world.table(SPARK))) {
          IntStream.range(0, ids).forEach(id -> stir(table, id, random));
        }
        if (random.nextInt(5) == 0) {
          world.emit(POP, tick);
          world.emit(Schema.FAULT, 0, 0);
        }
        states.add(stateOf(world));
        writer.add();
      }
      writer.finish(null, false);
    }
    bytes = out.toByteArray();
  }

  private static void stir(Table table, int id, Rng random) {
    int roll = random.nextInt(10);
    if (roll < 2) {
      table.remove(id);
    }
    if (roll > 0 && roll < 4) {
      table.add(id);
    }
    for (Field field : table.kind().fields()) {
      int value =
          random.nextInt(20) == 0
              ? (int) random.nextLong()
              : field.type() == Field.Type.NUMBER ? random.nextInt(-120, 120) : random.nextInt(3);
      if (!table.has(id) || random.nextInt(3) > 0) {
        continue;
      }
      if (field.type() == Field.Type.EXACT) {
        table.exact(field).set(id, random.nextDouble());
      } else if (field.allows(value)) {
        table.column(field).set(id, value);
      }
    }
  }

  static String stateOf(World world) {
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    StateJson.write(world, json);
    return json.toString(UTF_8);
  }

  /** Every tick that can be read from a file, by tick. */
  static Map<Integer, String> readAll(Replay replay) {
    Map<Integer, String> states = new TreeMap<>();
    for (Playback playback = replay.stored(); playback.next(); ) {
      states.put(playback.world().tick(), stateOf(playback.world()));
    }
    return states;
  }

  /** Opens bytes as a real file. */
  static Replay open(byte[] bytes) throws IOException {
    Path file = Files.write(Files.createTempFile("churn", Replay.SUFFIX), bytes);
    try {
      return Replay.open(file);
    } finally {
      Files.delete(file);
    }
  }
}
