package terrarium.games.lunch;

import static terrarium.games.lunch.Lunch.EDGE_MM;

import terrarium.game.Rng;
import terrarium.game.Setup;
import terrarium.world.Column;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.World;

/** What monkeys and geese have in common: they wander until they see something that they want. */
abstract class Animals extends PositionColumns {
  final World world;
  final PersonColumns people;
  final Bags bags;
  final int stepMm;

  private final Column target = table.column(LunchSchema.TARGET);
  private final Setup setup;
  private final long squaredSight;
  private final Rng[] streams;
  private final int[] headingX;
  private final int[] headingY;
  private final int[] lures;
  private final int[] atEdge;
  private boolean anyTarget;

  Animals(
      Setup setup,
      World world,
      PersonColumns people,
      Bags bags,
      Kind kind,
      int count,
      int stepMm,
      int sightMm) {
    super(world, kind);
    this.setup = setup;
    this.world = world;
    this.people = people;
    this.bags = bags;
    this.stepMm = stepMm;
    squaredSight = Geometry.squared(sightMm);
    streams = new Rng[count];
    headingX = new int[count];
    headingY = new int[count];
    atEdge = new int[count];
    lures = new int[people.idLimit()];
  }

  /** Puts each in a random place, as at the start of a match. */
  final void scatter() {
    for (int id = 0; id < streams.length; id++) {
      enter(id);
      x.set(id, streams[id].nextInt(-EDGE_MM, EDGE_MM + 1));
      y.set(id, streams[id].nextInt(-EDGE_MM, EDGE_MM + 1));
      drawHeading(id);
    }
  }

  final void enter(int id) {
    table.add(id);
    startStream(id);
    target.set(id, Field.NONE);
  }

  /** Only those that are present have one, since a simulation may leave most of them out. */
  private void startStream(int id) {
    streams[id] = setup.stream(table.kind().name(), id);
  }

  /** How many there were at the start. */
  final int count() {
    return streams.length;
  }

  abstract boolean isLuredBy(int person);

  abstract void chase(int id, int person);

  final void move() {
    int lureCount = 0;
    for (int person = 0; person < people.idLimit(); person++) {
      if (isLuredBy(person)) {
        lures[lureCount++] = person;
      }
    }
    if (lureCount == 0 && !anyTarget) {
      wanderAll();
      return;
    }
    int[] xs = x.valuesToRewrite();
    int[] ys = y.valuesToRewrite();
    anyTarget = false;
    for (int id = 0; id < streams.length; id++) {
      if (table.has(id)) {
        int person = nearestInSight(id, lureCount);
        if (person != target.get(id)) {
          retarget(id, person);
        }
        if (person != Field.NONE) {
          anyTarget = true;
          chase(id, person);
        } else if (!stepInside(xs, ys, id, headingX[id], headingY[id])) {
          turnAtEdge(id);
        }
      }
    }
  }

  /** The same when there is nothing to see. The rare work is kept out of the loop, to speed it. */
  private void wanderAll() {
    int[] xs = x.valuesToRewrite();
    int[] ys = y.valuesToRewrite();
    int[] dxs = headingX;
    int[] dys = headingY;
    int count = 0;
    int limit = idLimit();
    for (int id = 0; id < limit; id++) {
      if (!stepInside(xs, ys, id, dxs[id], dys[id])) {
        atEdge[count++] = id;
      }
    }
    for (int i = 0; i < count; i++) {
      turnAtEdge(atEdge[i]);
    }
  }

  final void leave(int id) {
    table.remove(id);
    headingX[id] = 0;
    headingY[id] = 0;
  }

  final void head(int id, Motion step) {
    headingX[id] = step.dx();
    headingY[id] = step.dy();
  }

  /** Takes all that the others keep outside the world. */
  final void continueFrom(Animals others) {
    for (int id = 0; id < streams.length; id++) {
      if (others.table.has(id)) {
        startStream(id);
        streams[id].continueFrom(others.streams[id]);
        headingX[id] = others.headingX[id];
        headingY[id] = others.headingY[id];
      }
    }
    anyTarget = others.anyTarget;
  }

  /** A full step in a fresh direction. */
  final void bolt(int id) {
    drawHeading(id);
    Geometry.shift(this, id, headingX[id], headingY[id]);
  }

  private int nearestInSight(int id, int lureCount) {
    int nearest = Field.NONE;
    long best = squaredSight + 1;
    for (int i = 0; i < lureCount; i++) {
      long distance = Geometry.squaredDistance(this, id, people, lures[i]);
      if (distance < best) {
        best = distance;
        nearest = lures[i];
      }
    }
    return nearest;
  }

  private void retarget(int id, int person) {
    target.set(id, person);
    if (person == Field.NONE) {
      drawHeading(id);
    }
  }

  /** Takes a step, unless it would reach an edge. */
  private static boolean stepInside(int[] xs, int[] ys, int id, int dx, int dy) {
    int nextX = xs[id] + dx;
    int nextY = ys[id] + dy;
    int most = EDGE_MM - 1;
    if (((most - nextX) | (most + nextX) | (most - nextY) | (most + nextY)) < 0) {
      return false;
    }
    xs[id] = nextX;
    ys[id] = nextY;
    return true;
  }

  private void turnAtEdge(int id) {
    stopAtEdge(id);
    drawHeading(id);
  }

  /** Goes the fraction {@code part / whole} of a step, in integers so as to land on the edge. */
  private void stopAtEdge(int id) {
    long dx = headingX[id];
    long dy = headingY[id];
    long roomX = EDGE_MM - Long.signum(dx) * (long) x.get(id);
    long roomY = EDGE_MM - Long.signum(dy) * (long) y.get(id);
    boolean sideFirst = roomX * Math.abs(dy) <= roomY * Math.abs(dx);
    long part = sideFirst ? roomX : roomY;
    long whole = Math.abs(sideFirst ? dx : dy);
    x.valuesToRewrite()[id] += (int) (dx * part / whole);
    y.valuesToRewrite()[id] += (int) (dy * part / whole);
  }

  /** A uniform heading; on an edge, uniform over those that lead inward. */
  final void drawHeading(int id) {
    while (true) {
      // A point of the unit disc gives a direction with no trigonometry, so with no platform
      // quirks.
      double u = 2 * streams[id].nextDouble() - 1;
      double v = 2 * streams[id].nextDouble() - 1;
      double length = Math.sqrt(u * u + v * v);
      if (length > 0 && length <= 1) {
        headingX[id] = inward(x.get(id), (int) (u * stepMm / length));
        headingY[id] = inward(y.get(id), (int) (v * stepMm / length));
        if (leavesEdge(x.get(id), headingX[id]) && leavesEdge(y.get(id), headingY[id])) {
          return;
        }
      }
    }
  }

  private static int inward(int coordinate, int step) {
    return Math.abs(coordinate) == EDGE_MM ? -Integer.signum(coordinate) * Math.abs(step) : step;
  }

  private static boolean leavesEdge(int coordinate, int step) {
    return Math.abs(coordinate) < EDGE_MM || step != 0;
  }
}
