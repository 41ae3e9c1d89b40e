package terrarium.games.ants;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.game.Rng;

/** Makes a world with the contest's elements: two hills, ten rocks and eight blobs of food. */
final class TerrainGenerator {
  private static final int SIDE = 100;
  private static final int HILL_RADIUS = 5;
  private static final int ROCKS = 10;
  private static final int BLOBS = 8;

  /** Axial coordinates, in which a shape is the same wherever it lies: q is east, r south-east. */
  private record Hex(int q, int r) {
    Hex plus(Hex other) {
      return new Hex(q + other.q, r + other.r);
    }

    Hex turned(int sixths) {
      return sixths == 0 ? this : new Hex(-r, q + r).turned(sixths - 1);
    }

    int x() {
      return q + (r >> 1);
    }
  }

  private final Rng random;
  private final char[] cells = new char[SIDE * SIDE];

  TerrainGenerator(Rng random) {
    this.random = random;
  }

  Terrain terrain() {
    for (int cell = 0; cell < cells.length; cell++) {
      boolean border = cell / SIDE % (SIDE - 1) == 0 || cell % SIDE % (SIDE - 1) == 0;
      cells[cell] = border ? Terrain.ROCK : Terrain.CLEAR;
    }
    place(hexagon(HILL_RADIUS), Terrain.RED_HILL);
    place(hexagon(HILL_RADIUS), Terrain.BLACK_HILL);
    for (int rock = 0; rock < ROCKS; rock++) {
      place(rock(rock), Terrain.ROCK);
    }
    for (int blob = 0; blob < BLOBS; blob++) {
      place(slab(3, 4), '5');
    }
    return new Terrain(SIDE, SIDE, new String(cells));
  }

  /** Walls, boulders, and corners of either angle. None encloses a cell. */
  private List<Hex> rock(int number) {
    int length = random.nextInt(10, 18);
    return switch (number % 4) {
      case 0 -> slab(length + 6, 2);
      case 1 -> Stream.concat(slab(length, 2).stream(), slab(2, length).stream()).toList();
      case 2 ->
          Stream.concat(
                  slab(length, 2).stream(), slab(length, 2).stream().map(hex -> hex.turned(2)))
              .toList();
      default -> hexagon(3);
    };
  }

  private static List<Hex> slab(int length, int breadth) {
    return IntStream.range(0, length * breadth)
        .mapToObj(i -> new Hex(i % length, i / length))
        .toList();
  }

  private static List<Hex> hexagon(int radius) {
    return slab(2 * radius + 1, 2 * radius + 1).stream()
        .map(new Hex(-radius, -radius)::plus)
        .filter(hex -> Math.abs(hex.q() + hex.r()) <= radius)
        .toList();
  }

  /** Mirrors, turns and moves a shape at random until it has an empty cell all round it. */
  private void place(List<Hex> shape, char filling) {
    List<Hex> halo = hexagon(1);
    while (true) {
      boolean mirrored = random.nextInt(2) == 0;
      int sixths = random.nextInt(Ants.DIRECTIONS);
      int y = random.nextInt(SIDE);
      Hex origin = new Hex(random.nextInt(SIDE) - (y >> 1), y);
      List<Hex> placed =
          shape.stream()
              .map(hex -> (mirrored ? new Hex(hex.r(), hex.q()) : hex).turned(sixths).plus(origin))
              .toList();
      if (placed.stream().allMatch(hex -> halo.stream().map(hex::plus).allMatch(this::isClear))) {
        placed.forEach(hex -> cells[hex.r() * SIDE + hex.x()] = filling);
        return;
      }
    }
  }

  private boolean isClear(Hex hex) {
    return Math.min(hex.x(), hex.r()) >= 0
        && Math.max(hex.x(), hex.r()) < SIDE
        && cells[hex.r() * SIDE + hex.x()] == Terrain.CLEAR;
  }
}
