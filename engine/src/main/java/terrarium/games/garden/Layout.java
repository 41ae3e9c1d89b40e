package terrarium.games.garden;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import terrarium.game.TextFile;

/** Plants, in the order of planting. One that is not allowed where it is put is skipped. */
public record Layout(List<Placement> placements) {
  static final int MAX_PLACEMENTS = 10_000;

  /** A variety, by its index in the nursery, at a place in metres. */
  public record Placement(int variety, double x, double y) {}

  public Layout {
    placements = List.copyOf(requireNonNull(placements, "a layout needs placements"));
    if (placements.size() > MAX_PLACEMENTS) {
      throw new IllegalArgumentException(
          "a layout passes the limit of " + MAX_PLACEMENTS + " placements");
    }
  }

  static Layout read(TextFile file) {
    List<InputRow> entries = JsonRows.read(file, "placements");
    if (entries.size() > MAX_PLACEMENTS) {
      throw entries
          .get(MAX_PLACEMENTS)
          .error("this passes the limit of " + MAX_PLACEMENTS + " placements");
    }
    return new Layout(
        entries.stream()
            .map(
                entry ->
                    new Placement(entry.integer("variety"), entry.number("x"), entry.number("y")))
            .toList());
  }

  String json() {
    return placements.stream()
        .map(
            plant ->
                "\n  {\"variety\": "
                    + plant.variety()
                    + ", \"x\": "
                    + plant.x()
                    + ", \"y\": "
                    + plant.y()
                    + "}")
        .collect(joining(",", "{\"placements\": [", "\n]}\n"));
  }
}
