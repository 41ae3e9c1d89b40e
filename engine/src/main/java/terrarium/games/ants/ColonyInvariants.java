package terrarium.games.ants;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Breach;
import terrarium.game.Invariant;
import terrarium.world.Column;
import terrarium.world.Event;
import terrarium.world.World;

/** What is always true of where ants are, how they move and how they die. */
final class ColonyInvariants {
  private static final int[] DY = {0, 1, 1, 0, -1, -1};

  /** In half cells, which is the same for odd and even rows. */
  private static final int[] HALF_DX = {2, 1, -1, -2, -1, 1};

  private final World world;
  private final AntColumns ants;
  private final CellColumns cells;

  private int[] lastMoveRound = new int[0];
  private int[] lastAntIn = new int[0];

  ColonyInvariants(World world) {
    this.world = world;
    ants = new AntColumns(world);
    cells = new CellColumns(world);
  }

  List<Invariant> all() {
    return List.of(
        Invariant.ofCensus(
            "one-ant-a-cell", "No two ants share a cell, and none is on rock", this::oneAntACell),
        Invariant.ofStep(
            "single-steps",
            "An ant steps one cell ahead, onto a free one, and 15 or more rounds apart",
            this::singleSteps),
        Invariant.ofStep(
            "only-the-surrounded-die",
            "No ant is born or changes colour, and only a surrounded one dies",
            this::onlyTheSurroundedDie));
  }

  private void oneAntACell() {
    IntStream.range(0, ants.table.idLimit()).filter(ants.table::has).forEach(this::checkPlace);
  }

  private void checkPlace(int ant) {
    if (lastAntIn.length != cells.table.idLimit()) {
      lastAntIn = new int[cells.table.idLimit()];
    }
    int x = ants.x.get(ant);
    int y = ants.y.get(ant);
    int cell = y * cells.width() + x;
    if (x < 0 || x >= cells.width() || cells.ground.get(cell) == AntsSchema.Ground.ROCK.ordinal()) {
      throw new Breach(ants.table, ant, AntsSchema.X, "stands on rock");
    }
    int other = lastAntIn[cell];
    if (other != ant && ants.table.has(other) && ants.x.get(other) == x && ants.y.get(other) == y) {
      throw new Breach(ants.table, ant, "shares its cell with ant " + other);
    }
    lastAntIn[cell] = ant;
  }

  private void singleSteps() {
    if (lastMoveRound.length < ants.table.idLimit()) {
      lastMoveRound = Arrays.copyOf(lastMoveRound, ants.table.idLimit());
    }
    for (int word = 0; word * Long.SIZE < ants.table.idLimit(); word++) {
      for (long bits = ants.x.writtenIn(word) | ants.y.writtenIn(word);
          bits != 0;
          bits &= bits - 1) {
        checkStep(word * Long.SIZE + Long.numberOfTrailingZeros(bits));
      }
    }
  }

  private void checkStep(int ant) {
    int dy = ants.y.get(ant) - ants.y.before(ant);
    int halfDx =
        halfX(ants.x.get(ant), ants.y.get(ant)) - halfX(ants.x.before(ant), ants.y.before(ant));
    boolean stayed = dy == 0 && ants.x.get(ant) == ants.x.before(ant);
    if (stayed || !ants.table.has(ant) || !ants.table.had(ant)) {
      return;
    }
    int direction = ants.direction.before(ant);
    if (dy != DY[direction] || halfDx != HALF_DX[direction]) {
      throw new Breach(ants.table, ant, AntsSchema.X, "went elsewhere than one cell ahead");
    }
    checkPlace(ant);
    if (lastMoveRound[ant] > 0 && world.tick() - lastMoveRound[ant] <= Ants.REST_ROUNDS) {
      throw new Breach(
          ants.table, ant, "moved again without resting since round " + lastMoveRound[ant]);
    }
    lastMoveRound[ant] = world.tick();
  }

  private void onlyTheSurroundedDie() {
    Column presence = ants.table.presence();
    for (int ant = presence.nextChanged(0); ant >= 0; ant = presence.nextChanged(ant + 1)) {
      Event death = deathOf(ant);
      if (death == null || ants.table.has(ant)) {
        throw new Breach(
            ants.table, ant, ants.table.has(ant) ? "was born" : "vanished without dying");
      }
      int foe = 1 - ants.colour.before(ant);
      long foes =
          IntStream.range(0, ants.table.idLimit())
              .filter(
                  other ->
                      ants.table.had(other)
                          && ants.colour.before(other) == foe
                          && wasBeside(other, death))
              .count();
      if (foes < Ants.FOES_TO_KILL) {
        throw new Breach(ants.table, ant, "died beside only " + foes + " foes");
      }
    }
    for (int ant = ants.colour.nextChanged(0); ant >= 0; ant = ants.colour.nextChanged(ant + 1)) {
      if (ants.table.has(ant)) {
        throw new Breach(ants.table, ant, AntsSchema.COLOUR, "changed");
      }
    }
  }

  /**
   * An ant moves at most once in a round, so it was only ever where it began and where it ended.
   */
  private boolean wasBeside(int ant, Event death) {
    int x = death.get(AntsSchema.X);
    int y = death.get(AntsSchema.Y);
    Event own = deathOf(ant);
    return directionBetween(ants.x.before(ant), ants.y.before(ant), x, y) >= 0
        || directionBetween(
                own == null ? ants.x.get(ant) : own.get(AntsSchema.X),
                own == null ? ants.y.get(ant) : own.get(AntsSchema.Y),
                x,
                y)
            >= 0;
  }

  private @Nullable Event deathOf(int ant) {
    return ants.table.has(ant)
        ? null
        : world.events().stream()
            .filter(event -> event.is(AntsSchema.DEATH) && event.get(AntsSchema.VICTIM) == ant)
            .findFirst()
            .orElse(null);
  }

  private static int halfX(int x, int y) {
    return 2 * x + (y & 1);
  }

  /** -1 if the cells are not neighbours. */
  private static int directionBetween(int fromX, int fromY, int x, int y) {
    int halfDx = halfX(x, y) - halfX(fromX, fromY);
    for (int direction = 0; direction < DY.length; direction++) {
      if (DY[direction] == y - fromY && HALF_DX[direction] == halfDx) {
        return direction;
      }
    }
    return -1;
  }
}
