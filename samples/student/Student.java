import java.util.*;
import java.util.stream.*;
import terrarium.games.lunch.*;
import terrarium.player.Seat;

/**
 * A Lunch player in the style of a course's hand-ins, for benchmarks: streams, boxed collections,
 * statics and printing. Its statics never affect its play, so it scores the same as a built-in.
 */
public class Student implements LunchPlayer {
  static final double THEFT_RANGE = 5.0;
  static final double LURE_RANGE = 40.0;
  static final double GOOSE_RANGE = 2.0;
  static final int CELL = 10;
  static final int BAG_TICKS = 10;
  static final boolean DEBUG = true;

  static final List<Point> SPOTS = new ArrayList<>();
  static final Map<Food, Double> VALUE = new HashMap<>();
  static Map<String, Integer> statistics = new HashMap<>();
  static int decisions = 0;

  static {
    for (int x = -50; x <= 50; x += 25) {
      for (int y = -50; y <= 50; y += 25) {
        if (Math.abs(x) == 50 || Math.abs(y) == 50) {
          SPOTS.add(new Point(x, y));
        }
      }
    }
    for (Food food : Food.values()) {
      VALUE.put(food, food.points() / (double) food.seconds());
    }
  }

  enum Mode {
    TRAVEL("walking", 50),
    WAIT("waiting", 30),
    EAT("eating", 20),
    DECOY("luring", 100);

    final String word;
    final int reportEvery;
    int ticks;

    Mode(String word, int reportEvery) {
      this.word = word;
      this.reportEvery = reportEvery;
    }
  }

  static class Vec {
    static int made = 0;
    final double x;
    final double y;

    Vec(double x, double y) {
      this.x = x;
      this.y = y;
      made++;
    }

    static Vec of(Point point) {
      return new Vec(point.x(), point.y());
    }

    Vec plus(Vec other) {
      return new Vec(x + other.x, y + other.y);
    }

    Vec minus(Vec other) {
      return new Vec(x - other.x, y - other.y);
    }

    Vec times(double factor) {
      return new Vec(x * factor, y * factor);
    }

    double length() {
      return Math.sqrt(x * x + y * y);
    }

    Point toPoint() {
      return new Point(Math.max(-50, Math.min(50, x)), Math.max(-50, Math.min(50, y)));
    }
  }

  static class Track {
    final LinkedList<Vec> history = new LinkedList<>();

    void see(Point point) {
      history.addLast(Vec.of(point));
      while (history.size() > 4) {
        history.removeFirst();
      }
    }

    Vec velocity() {
      if (history.size() < 2) {
        return new Vec(0, 0);
      }
      return history.getLast().minus(history.getFirst()).times(1.0 / (history.size() - 1));
    }

    Point predict(int ticks) {
      return history.getLast().plus(velocity().times(ticks)).toPoint();
    }
  }

  static class Scored<T> implements Comparable<Scored<T>> {
    final T thing;
    final Double score;

    Scored(T thing, Double score) {
      this.thing = thing;
      this.score = score;
    }

    @Override
    public int compareTo(Scored<T> other) {
      return score.compareTo(other.score);
    }
  }

  Seat seat;
  Mode mode = Mode.TRAVEL;
  Point target;
  int waited = 0;
  Map<Integer, Track> monkeys = new HashMap<>();
  Map<Integer, Track> geese = new HashMap<>();
  Map<String, Integer> heat = new HashMap<>();
  List<Double> dangers = new ArrayList<>();

  @Override
  public void start(Seat seat) {
    this.seat = seat;
    target = SPOTS.get(seat.random().nextInt(SPOTS.size()));
    System.out.println("Seat " + seat.number() + " is heading for " + target);
  }

  @Override
  public LunchAction act(LunchView view) {
    decisions++;
    observe(view);
    Mode next = chooseMode(view);
    if (next != mode) {
      debug(view, "was " + mode.word + ", now " + next.word);
      count(mode + "->" + next);
      mode = next;
    }
    mode.ticks++;
    if (view.tick() % mode.reportEvery == 0) {
      report(view);
    }
    if (view.bag().timer() > 0) {
      return whileAtBag(view);
    }
    switch (mode) {
      case TRAVEL:
        return view.bag().held() != null ? LunchAction.PUT_BACK : LunchAction.moveTo(target);
      case WAIT:
        return whileWaiting(view);
      case EAT:
        return whileEating(view);
      default:
        return LunchAction.moveTo(farFromEaters(view));
    }
  }

  void observe(LunchView view) {
    for (LunchView.Animal monkey : view.monkeys()) {
      monkeys.computeIfAbsent(monkey.id(), id -> new Track()).see(monkey.position());
    }
    Set<Integer> present = view.geese().stream().map(g -> g.id()).collect(Collectors.toSet());
    geese.keySet().retainAll(present);
    view.geese().forEach(g -> geese.computeIfAbsent(g.id(), id -> new Track()).see(g.position()));
    if (view.tick() % 5 == 0) {
      view.monkeys().stream()
          .collect(Collectors.groupingBy(m -> cellOf(m.position()), Collectors.counting()))
          .forEach((cell, count) -> heat.merge(cell, count.intValue(), Integer::sum));
    }
    dangers.add(thirdMonkeyDistance(view));
    if (dangers.size() > 30) {
      dangers.remove(0);
    }
  }

  static String cellOf(Point point) {
    return (int) Math.floor(point.x() / CELL) + "," + (int) Math.floor(point.y() / CELL);
  }

  Mode chooseMode(LunchView view) {
    if (view.bag().secondsLeft().isEmpty()) {
      return Mode.DECOY;
    }
    if (view.bag().held() != null || view.bag().takingOut() != null) {
      return Mode.EAT;
    }
    if (view.me().position().distanceTo(target) > 0.5) {
      return Mode.TRAVEL;
    }
    return Mode.WAIT;
  }

  double thirdMonkeyDistance(LunchView view) {
    Point me = view.me().position();
    List<Double> distances =
        view.monkeys().stream()
            .map(monkey -> monkey.position().distanceTo(me))
            .sorted()
            .collect(Collectors.toList());
    return distances.size() < 3 ? 1000.0 : distances.get(2);
  }

  double nearestGoose(LunchView view) {
    Point me = view.me().position();
    return view.geese().stream().mapToDouble(g -> g.position().distanceTo(me)).min().orElse(1000);
  }

  long predictedNear(Map<Integer, Track> tracks, Point place, int ticks, double range) {
    return tracks.values().stream()
        .map(track -> track.predict(ticks))
        .filter(point -> point.distanceTo(place) < range)
        .count();
  }

  LunchAction whileAtBag(LunchView view) {
    boolean aboutToShow = view.bag().takingOut() != null && view.bag().timer() == 1;
    if (aboutToShow && isDangerous(view, view.bag().takingOut())) {
      debug(view, "cancelling " + view.bag().takingOut());
      count("cancel");
      return LunchAction.CANCEL;
    }
    return LunchAction.WAIT;
  }

  boolean isDangerous(LunchView view, Item item) {
    if (thirdMonkeyDistance(view) < THEFT_RANGE + 1.5) {
      return true;
    }
    return item.food() == Food.SANDWICH && nearestGoose(view) < GOOSE_RANGE + 3.5;
  }

  LunchAction whileWaiting(LunchView view) {
    Point me = view.me().position();
    Optional<Item> best = bestItem(view);
    if (best.isPresent() && predictedNear(monkeys, me, BAG_TICKS, THEFT_RANGE + 4) < 3) {
      waited = 0;
      return LunchAction.takeOut(best.get());
    }
    if (++waited > 25) {
      waited = 0;
      target = bestSpot(view);
      debug(view, "moving on to " + target);
    }
    return LunchAction.WAIT;
  }

  LunchAction whileEating(LunchView view) {
    Item held = view.bag().held();
    if (held == null) {
      return LunchAction.WAIT;
    }
    if (isDangerous(view, held)) {
      debug(view, "hiding " + held + " with " + view.bag().secondsLeft(held) + " s left");
      count("hide");
      return LunchAction.PUT_BACK;
    }
    return LunchAction.EAT;
  }

  Optional<Item> bestItem(LunchView view) {
    boolean geeseComing = predictedNear(geese, view.me().position(), BAG_TICKS, 15) > 0;
    return view.bag().secondsLeft().entrySet().stream()
        .filter(entry -> entry.getKey().food() != Food.SANDWICH || !geeseComing)
        .map(e -> new Scored<>(e.getKey(), VALUE.get(e.getKey().food()) + 0.01 / e.getValue()))
        .max(Comparator.naturalOrder())
        .map(scored -> scored.thing);
  }

  Point bestSpot(LunchView view) {
    PriorityQueue<Scored<Point>> queue = new PriorityQueue<>();
    for (Point spot : SPOTS) {
      double cost = view.me().position().distanceTo(spot) / 20;
      cost += predictedNear(monkeys, spot, 15, LURE_RANGE / 2);
      cost += heat.getOrDefault(cellOf(spot), 0) / (1.0 + view.tick());
      cost +=
          view.people().stream()
              .filter(person -> person.id() != view.seat())
              .mapToDouble(person -> 40 / (1 + person.position().distanceTo(spot)))
              .sum();
      queue.add(new Scored<>(spot, cost));
    }
    return queue.peek().thing;
  }

  Point farFromEaters(LunchView view) {
    List<Vec> eaters =
        view.people().stream()
            .filter(person -> person.eating() || person.atBag())
            .map(person -> Vec.of(person.position()))
            .collect(Collectors.toList());
    Vec centre = eaters.stream().reduce(new Vec(0, 0), Vec::plus);
    if (centre.length() < 1) {
      return new Point(0, 0);
    }
    return centre.times(-20 / centre.length()).toPoint();
  }

  void report(LunchView view) {
    DoubleSummaryStatistics recent = dangers.stream().mapToDouble(d -> d).summaryStatistics();
    String bag =
        view.bag().secondsLeft().entrySet().stream()
            .map(entry -> entry.getKey() + "=" + entry.getValue())
            .collect(Collectors.joining(", "));
    debug(view, String.format("%s, danger %.1f, bag %s", mode.word, recent.getAverage(), bag));
  }

  static void count(String what) {
    statistics.put(what, statistics.getOrDefault(what, 0) + 1);
  }

  static void debug(LunchView view, String text) {
    if (DEBUG) {
      System.out.println("[" + view.tick() + "] " + text);
    }
  }
}
