package terrarium.analysis.pictures;

import static java.util.Objects.requireNonNull;

import java.io.DataOutput;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import terrarium.analysis.pictures.LayerCounts.Place;
import terrarium.game.Games;
import terrarium.game.Owner;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.rerun.Rerun;
import terrarium.world.Event;
import terrarium.world.EventKind;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Schema;
import terrarium.world.World;

/**
 * One pass over a match's ticks, which counts every event and a sample of the entities' positions.
 */
final class MapScanner {
  /** The most ticks of a match at which the entities are counted. They are evenly spaced. */
  static final int SAMPLES = 200;

  private record EventLayer(EventLocator locator, LayerCounts counts) {}

  private final World world;
  private final int seats;
  private final Extent extent;
  private final Map<Layer, LayerCounts> layers = new LinkedHashMap<>();
  private final Map<String, EventLayer> events = new HashMap<>();
  private final Map<EntityLocator, LayerCounts> entities = new LinkedHashMap<>();

  private MapScanner(Replay replay, World world, Function<Kind, Owner> owners) {
    this.world = world;
    seats = replay.header().seats().size();
    extent = new Extent(replay.lastTick());
    List<EntityLocator> locators =
        world.entities().stream()
            .map(table -> new EntityLocator(table, owners.apply(table.kind())))
            .toList();
    for (EventKind kind : world.schema().events()) {
      EventLocator locator = new EventLocator(kind, locators);
      events.put(kind.name(), new EventLayer(locator, countsOf(locator.layer())));
    }
    for (EntityLocator each : locators) {
      if (each.isPlaced()) {
        entities.put(
            each,
            countsOf(
                new Layer(each.name(), false, false, each.isOwned(), each.name(), each.unit())));
      }
    }
  }

  /** Writes the match's extent, and then each layer with its counts. */
  static void scan(Replay replay, Games games, Function<Kind, Owner> owners, DataOutput out)
      throws IOException {
    Playback ticks = Rerun.playback(replay, games);
    MapScanner scanner = new MapScanner(replay, ticks.world(), owners);
    int last = replay.lastTick();
    int stride = Math.max(1, (last + SAMPLES - 1) / SAMPLES);
    while (ticks.next()) {
      int tick = ticks.world().tick();
      ticks.world().events().forEach(scanner::countEvent);
      // A sample stands for the ticks since the one before. Tick 0 is not time that anyone spent.
      if (tick > 0 && (tick % stride == 0 || tick == last)) {
        scanner.countEntities((tick - 1) % stride + 1);
      }
    }
    scanner.extent.write(out);
    for (Map.Entry<Layer, LayerCounts> layer : scanner.layers.entrySet()) {
      layer.getKey().write(out);
      layer.getValue().write(out);
    }
  }

  private LayerCounts countsOf(Layer layer) {
    return layers.computeIfAbsent(layer, unseen -> new LayerCounts());
  }

  private void countEvent(Event event) {
    EventLayer layer = requireNonNull(events.get(event.kind().name()));
    EventLocator locator = layer.locator();
    int seat = checked(locator.seatOf(event));
    int count = event.is(world.schema().refused()) ? event.get(Schema.COUNT) : 1;
    Tally tally = new Tally(count, world.tick(), locator.subjectOf(event));
    layer
        .counts()
        .periods
        .merge(new Place(seat, extent.periodOf(world.tick()), 0), tally, Tally::plus);
    countAt(locator.x(event), locator.y(event), seat, tally, layer.counts());
  }

  private void countEntities(int ticks) {
    entities.forEach(
        (kind, counts) -> {
          for (int id = 0; id < kind.table.idLimit(); id++) {
            if (kind.table.has(id)) {
              countAt(
                  kind.x(id),
                  kind.y(id),
                  checked(kind.seatOf(id)),
                  new Tally(ticks, world.tick(), id),
                  counts);
            }
          }
        });
  }

  private void countAt(double x, double y, int seat, Tally tally, LayerCounts counts) {
    if (Math.abs(x) <= Extent.LIMIT && Math.abs(y) <= Extent.LIMIT) {
      int level = extent.level();
      extent.include(x, y);
      if (extent.level() > level) {
        layers.values().forEach(layer -> layer.coarsen(extent.level() - level));
      }
      counts.cells.merge(new Place(seat, extent.cellOf(x), extent.cellOf(y)), tally, Tally::plus);
    }
  }

  private int checked(int seat) {
    return seat >= 0 && seat < seats ? seat : Field.NONE;
  }
}
