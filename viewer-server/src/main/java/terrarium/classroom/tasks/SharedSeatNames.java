package terrarium.classroom.tasks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import terrarium.match.Entrant;
import terrarium.replay.Header;

/**
 * Hides the names of files in a shared replay. A seat is usually named after its player's file, and
 * nothing in a replay tells when it is not, so only the names that the class knows stay.
 */
final class SharedSeatNames {
  private final Set<String> known;
  private final Map<String, String> given = new HashMap<>();

  /** Takes the names of the groups and of the built-in players. */
  SharedSeatNames(Set<String> known) {
    this.known = known;
  }

  /** For a header that has lost its seats' labels already. */
  Header hiddenIn(Header header) {
    Header renamed =
        header.withLabels(
            seat ->
                new Header.SeatLabel(
                    nameFor(seat.name()),
                    seat.origin() == Entrant.Origin.BUILT_IN ? seat.player() : nameFor(seat.name()),
                    seat.origin(),
                    seat.settings()));
    Header.Parent parent = header.parent();
    if (parent == null) {
      return renamed;
    }
    List<Header.Holder> holders =
        parent.holders().stream()
            .map(
                holder ->
                    new Header.Holder(holder.seat(), nameFor(holder.name()), holder.lastTick()))
            .toList();
    return renamed.withParent(
        new Header.Parent("another replay", parent.sha256(), parent.tick(), holders));
  }

  /** A practice match between two versions of a group calls them as in {@code ann-v2}. */
  private String nameFor(String name) {
    if (name.isEmpty()
        || known.contains(name)
        || known.contains(name.replaceFirst("-v\\d+$", ""))) {
      return name;
    }
    return given.computeIfAbsent(name, unseen -> freeName());
  }

  private String freeName() {
    return Stream.iterate(1, number -> number + 1)
        .map(number -> "player-" + number)
        .filter(name -> !known.contains(name) && !given.containsValue(name))
        .findFirst()
        .orElseThrow();
  }
}
