package terrarium.games.ants;

import java.util.List;
import java.util.stream.IntStream;
import terrarium.game.InputException;
import terrarium.game.Rng;
import terrarium.game.TextFile;

/**
 * A world before the game, as a {@code .world} file holds it.
 *
 * @param cells one character for each cell, in reading order
 */
public record Terrain(int width, int height, String cells) {
  static final char ROCK = '#';
  static final char CLEAR = '.';
  static final char RED_HILL = '+';
  static final char BLACK_HILL = '-';
  private static final int MAX_SIDE = 500;
  private static final int MAX_ANTS = 10_000;

  /** The contest-style world that a match with this seed has, unless it is given another. */
  public static Terrain random(long seed) {
    return new TerrainGenerator(new Rng(seed)).terrain();
  }

  static Terrain read(TextFile file) {
    List<String> lines = file.text().lines().map(line -> line.replaceAll("[\\s\\h]", "")).toList();
    int[] filled = IntStream.range(0, lines.size()).filter(i -> !lines.get(i).isEmpty()).toArray();
    if (filled.length < 2) {
      throw InputException.at(
          file.name(),
          lines.size() + 1,
          "a world starts with its width and its height, a line each");
    }
    int width = side(file, lines, filled[0], "width");
    int height = side(file, lines, filled[1], "height");
    StringBuilder cells = new StringBuilder();
    long ants = 0;
    for (int row = 0; row + 2 < filled.length; row++) {
      String text = lines.get(filled[row + 2]);
      String strangers = text.replaceAll("[#.+1-9-]", "");
      ants += text.chars().filter(cell -> cell == RED_HILL || cell == BLACK_HILL).count();
      String problem =
          row == height
              ? "this row is past the height of " + height
              : !strangers.isEmpty()
                  ? "'"
                      + Character.toString(strangers.codePointAt(0))
                      + "' is no cell; use # . + - or 1 to 9"
                  : text.length() != width
                      ? "this row has " + text.length() + " cells, and the width is " + width
                      : ants > MAX_ANTS ? "the hills pass the limit of " + MAX_ANTS + " cells" : "";
      if (!problem.isEmpty()) {
        throw InputException.at(file.name(), filled[row + 2] + 1, problem);
      }
      cells.append(text);
    }
    if (filled.length - 2 < height) {
      throw InputException.at(
          file.name(),
          lines.size(),
          "the file ends after " + (filled.length - 2) + " rows, and the height is " + height);
    }
    return new Terrain(width, height, cells.toString());
  }

  private static int side(TextFile file, List<String> lines, int index, String name) {
    int side = lines.get(index).matches("\\d{1,9}") ? Integer.parseInt(lines.get(index)) : 0;
    if (side < 1 || side > MAX_SIDE) {
      throw InputException.at(
          file.name(),
          index + 1,
          "expected the " + name + " alone, a number from 1 to " + MAX_SIDE);
    }
    return side;
  }

  /** The text of a {@code .world} file. */
  public String text() {
    StringBuilder text = new StringBuilder(width + "\n" + height + "\n");
    for (int y = 0; y < height; y++) {
      text.append(" ".repeat(y % 2))
          .append(String.join(" ", cells.substring(y * width, (y + 1) * width).split("")))
          .append('\n');
    }
    return text.toString();
  }
}
