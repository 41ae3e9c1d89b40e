package terrarium.rerun;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.process.Protocol;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.RecordedDecisions;
import terrarium.replay.Header;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.world.Column;
import terrarium.world.FaultCause;
import terrarium.world.Schema;
import terrarium.world.Table;
import terrarium.world.World;

/** A replay's decisions. It holds no views, so the rules make them again in a checked re-run. */
public final class Decisions {
  private record Shown(int actor, Object view) {}

  private final Replay replay;
  private final Games games;
  private final Game<?, ?> game;

  /**
   * Reads no tick yet.
   *
   * @throws InputException if the replay cannot be run again
   */
  public Decisions(Replay replay, Games games) {
    Optional<String> obstacle = Rerun.obstacle(replay, games);
    if (obstacle.isPresent()) {
      throw new InputException(
          replay.path() + ": it has no views, since only a re-run gives them: " + obstacle.get());
    }
    this.replay = replay;
    this.games = games;
    game = Rerun.gameOf(replay, games);
  }

  /** Those that a seat made at one tick. There is at least one. */
  public List<Decision> at(int tick, int seat) {
    if (tick < 1 || tick > replay.lastTick()) {
      throw new InputException(
          replay.path() + ": ticks 1 to " + replay.lastTick() + " were decided, not " + tick);
    }
    List<Decision> latest = new ArrayList<>();
    read(
        List.of(seat),
        tick,
        decision -> {
          if (decision.wasMade()) {
            if (!latest.isEmpty() && latest.get(0).tick() < decision.tick()) {
              latest.clear();
            }
            latest.add(decision);
          }
        });
    if (latest.isEmpty() || latest.get(0).tick() < tick) {
      throw new InputException(
          replay.path()
              + ": no player in seat "
              + seat
              + " was asked at tick "
              + tick
              + (latest.isEmpty()
                  ? ", or before"
                  : "; the last time before was at tick " + latest.get(0).tick()));
    }
    return latest;
  }

  /** Hands over these seats' decisions, by tick and then by seat, and what else they would see. */
  public void read(List<Integer> seats, int throughTick, Consumer<Decision> reader) {
    int last = Math.min(throughTick, replay.lastTickBeforeAnyGap());
    Playback recording = Rerun.playback(replay, games);
    Script script = new Script(recording, seats);
    try (Match match = Rerun.withoutPlayers(replay, game, Rerun.setupOf(replay, game), script)) {
      Lockstep again = new Lockstep(replay, recording, match);
      while (recording.next() && recording.world().tick() <= last) {
        again.followOrRefuse();
        script.shown.forEach((seat, views) -> script.tell(match.world(), seat, views, reader));
      }
    }
    if (last < Math.min(throughTick, replay.lastTick())) {
      throw new InputException(
          replay.path() + ": it has no views past its missing " + replay.missing().get(0));
    }
  }

  /** Follows the recording, and collects each tick's views. */
  private final class Script implements RecordedDecisions {
    final Map<Integer, List<Shown>> shown = new TreeMap<>();
    private final Map<Integer, List<Header.Holder>> holders = new HashMap<>();
    private final Set<Integer> lost = new HashSet<>();
    private final Playback recording;
    private final RecordedDecisions all;

    Script(Playback recording, List<Integer> seats) {
      this.recording = recording;
      all = Rerun.wholeScript(recording);
      for (int seat : seats) {
        shown.put(seat, new ArrayList<>());
        holders.put(seat, replay.header().holdersOf(seat));
      }
    }

    @Override
    public int lastSharedTick() {
      return all.lastSharedTick();
    }

    @Override
    public boolean replaces(int seat) {
      return false;
    }

    @Override
    public @Nullable World at(int tick) {
      return all.at(tick);
    }

    /** A fork does not say whose player was new. One that the rules ask only once has an action. */
    @Override
    public boolean hasNewcomer(int seat, int tick) {
      return changesHands(seat, tick)
          && !rowsOf(recording.world().actions(), seat, 0, Integer.MAX_VALUE).isEmpty();
    }

    private boolean changesHands(int seat, int tick) {
      return holders.getOrDefault(seat, List.of()).stream()
          .anyMatch(holder -> holder.lastTick() == tick - 1);
    }

    @Override
    public boolean wantsViews(int seat) {
      return shown.containsKey(seat);
    }

    @Override
    public void shown(int seat, int actor, Object view) {
      requireNonNull(shown.get(seat)).add(new Shown(actor, view));
    }

    void tell(World world, int seat, List<Shown> views, Consumer<Decision> reader) {
      if (changesHands(seat, world.tick())) {
        lost.remove(seat);
      }
      Set<FaultCause> faults = faultsOf(world, seat);
      boolean isFatal = faults.stream().anyMatch(FaultCause::isFatal);
      FaultCause loss =
          faults.stream()
              .filter(cause -> cause != FaultCause.OUTPUT_FLOOD && cause != FaultCause.HIDDEN_STATE)
              .max(Comparator.naturalOrder())
              .orElse(null);
      boolean hasPlayer =
          !lost.contains(seat)
              && !faults.contains(FaultCause.FAILED_START)
              && !repeats(seat, world.tick());
      for (Shown view : views) {
        List<Integer> rows = rowsOf(world.actions(), seat, view.actor(), views.size() > 1);
        FaultCause fault = rows.isEmpty() ? loss : null;
        Object action = fault != null ? null : answerIn(world.actions(), rows);
        reader.accept(
            new Decision(world.tick(), seat, view.actor(), view.view(), action, fault, hasPlayer));
        hasPlayer &= !(isFatal && rows.isEmpty());
      }
      if (isFatal) {
        lost.add(seat);
      }
      views.clear();
    }
  }

  private boolean repeats(int seat, int tick) {
    Header.Parent parent = replay.header().parent();
    return parent != null
        && tick > parent.tick()
        && replay.header().seats().get(seat).origin() == Entrant.Origin.REPEATED;
  }

  private static Set<FaultCause> faultsOf(World world, int seat) {
    return world.events().stream()
        .filter(event -> event.is(Schema.FAULT) && event.get(Schema.SEAT) == seat)
        .map(event -> FaultCause.values()[event.get(Schema.CAUSE)])
        .collect(Collectors.toSet());
  }

  private List<Integer> rowsOf(Table actions, int seat, int actor, boolean isOneOfSeveral) {
    long each = game.actionsPerActor() == 0 && isOneOfSeveral ? 1 : game.actionsPerActor();
    return rowsOf(actions, seat, actor * each, each == 0 ? Integer.MAX_VALUE : (actor + 1) * each);
  }

  private static List<Integer> rowsOf(Table actions, int seat, long from, long to) {
    Column seats = actions.column(Schema.SEAT);
    return LongStream.range(from, Math.min(to, actions.idLimit()))
        .mapToInt(Math::toIntExact)
        .filter(id -> actions.has(id) && seats.get(id) == seat)
        .boxed()
        .toList();
  }

  private @Nullable Object answerIn(Table actions, List<Integer> rows) {
    Optional<?> answer = game.answerIn(actions, rows);
    if (answer.isPresent() || rows.isEmpty()) {
      return answer.orElse(null);
    }
    List<Map<String, @Nullable Object>> stored = new ArrayList<>();
    for (int row : rows) {
      Map<String, @Nullable Object> members = new LinkedHashMap<>();
      actions.kind().fields().stream()
          .skip(1)
          .forEach(
              field -> {
                Object value = actions.value(field, row);
                members.put(
                    field.name(),
                    value instanceof BigDecimal number
                        ? new BigDecimal(number.toPlainString())
                        : value);
              });
      stored.add(members);
    }
    Optional<?> byName =
        rows.size() == 1 ? Protocol.actionOf(game.actionType(), stored.get(0)) : Optional.empty();
    return byName.isPresent() ? byName.get() : stored;
  }
}
