package terrarium.replay;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Setup;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.player.SeatSettings;
import terrarium.world.Schema;

/**
 * What a replay says about its match before the first tick, and what people have said of it since.
 *
 * @param hiddenActions the seats of which the file holds no actions, in order
 */
public record Header(
    Setup setup,
    List<SeatLabel> seats,
    Schema schema,
    boolean thin,
    @Nullable Parent parent,
    List<Remark> remarks,
    Set<Integer> hiddenActions) {

  /** Who sat in a seat. The player is a built-in's name or a label, never something to run. */
  public record SeatLabel(
      String name, String player, Entrant.Origin origin, Map<String, String> settings) {
    public SeatLabel {
      settings = SeatSettings.sorted(settings);
    }

    public SeatLabel(String name, String player, Entrant.Origin origin) {
      this(name, player, origin, Map.of());
    }

    @Override
    public String toString() {
      String who =
          (name.equals(player) ? name : name + " (" + player + ")")
              + (settings.isEmpty() ? "" : " with " + SeatSettings.text(settings));
      return origin == Entrant.Origin.REPEATED ? who + ", repeating its recorded actions" : who;
    }
  }

  /** The replay that a fork was made from, and the last tick that they share. */
  public record Parent(String name, String sha256, int tick, List<Holder> holders) {}

  /**
   * Who had a seat before a fork.
   *
   * @param name empty if it is not known
   */
  public record Holder(int seat, String name, int lastTick) {}

  public Header {
    seats = List.copyOf(seats);
    remarks = List.copyOf(remarks);
    hiddenActions = Collections.unmodifiableSet(new TreeSet<>(hiddenActions));
    for (int seat : hiddenActions) {
      Objects.checkIndex(seat, seats.size());
    }
    if (remarks.size() > Remark.MAX_IN_A_REPLAY) {
      throw new IllegalArgumentException(
          "a replay may have " + Remark.MAX_IN_A_REPLAY + " remarks");
    }
  }

  public Header(
      Setup setup, List<SeatLabel> seats, Schema schema, boolean thin, @Nullable Parent parent) {
    this(setup, seats, schema, thin, parent, List.of(), Set.of());
  }

  /** The header of a full replay of this match. */
  public static Header of(Match match) {
    List<SeatLabel> seats = new ArrayList<>();
    for (Entrant entrant : match.entrants()) {
      seats.add(
          new SeatLabel(entrant.name(), entrant.player(), entrant.origin(), entrant.settings()));
    }
    return new Header(match.setup(), seats, match.world().schema(), false, null);
  }

  public Header asThin(boolean makeThin) {
    return new Header(setup, seats, schema, makeThin, parent, remarks, hiddenActions);
  }

  /** This header, with each seat's label changed. */
  public Header withLabels(UnaryOperator<SeatLabel> change) {
    return new Header(
        setup, seats.stream().map(change).toList(), schema, thin, parent, remarks, hiddenActions);
  }

  /** This header, with a new label, by the seat's name, for each player that is not built in. */
  public Header withPlayersCalled(UnaryOperator<String> labelOf) {
    return withLabels(
        seat ->
            seat.origin() == Entrant.Origin.BUILT_IN
                ? seat
                : new SeatLabel(
                    seat.name(), labelOf.apply(seat.name()), seat.origin(), seat.settings()));
  }

  public Header withParent(@Nullable Parent source) {
    return new Header(setup, seats, schema, thin, source, remarks, hiddenActions);
  }

  public Header withRemarks(List<Remark> all) {
    return new Header(setup, seats, schema, thin, parent, all, hiddenActions);
  }

  /**
   * This header, with these seats hidden as well. A writer then leaves out their actions, their
   * notes, and the fields that {@link terrarium.game.Game#revealsCode} names. It cannot be thin.
   */
  public Header withHiddenActions(Set<Integer> more) {
    Set<Integer> all = new TreeSet<>(hiddenActions);
    all.addAll(more);
    return new Header(setup, seats, schema, thin, parent, remarks, all);
  }

  /** The seat with this number, or else those with this name. */
  public List<Integer> seatsCalled(String word) {
    List<Integer> all = IntStream.range(0, seats.size()).boxed().toList();
    List<Integer> numbered = all.stream().filter(seat -> seat.toString().equals(word)).toList();
    return numbered.isEmpty()
        ? all.stream().filter(seat -> seats.get(seat).name().equalsIgnoreCase(word)).toList()
        : numbered;
  }

  /** The complaint about a word that names no seat. */
  public String lacksSeat(String word) {
    return "it has no seat "
        + word
        + "; its seats are 0 to "
        + (seats.size() - 1)
        + ", named "
        + seats.stream().map(SeatLabel::name).distinct().collect(joining(", "));
  }

  /** All who had a seat, in order of tick, with its present player last. */
  public List<Holder> holdersOf(int seat) {
    SeatLabel now = seats.get(seat);
    List<Holder> holders = new ArrayList<>();
    if (parent != null) {
      // A seat that repeats its parent goes on with the material of whoever had it there.
      int inherited = now.origin() == Entrant.Origin.REPEATED ? Integer.MAX_VALUE : parent.tick();
      parent.holders().stream()
          .filter(holder -> holder.seat() == seat)
          .forEach(
              holder ->
                  holders.add(
                      new Holder(seat, holder.name(), Math.min(holder.lastTick(), inherited))));
      if (holders.isEmpty()) {
        holders.add(new Holder(seat, "", inherited));
      }
    }
    holders.add(new Holder(seat, now.name(), Integer.MAX_VALUE));
    // One that no tick is left for never had it.
    List<Holder> played = new ArrayList<>();
    for (Holder holder : holders) {
      if (holder.lastTick() > (played.isEmpty() ? 0 : played.get(played.size() - 1).lastTick())) {
        played.add(holder);
      }
    }
    return played;
  }

  /** The name of whoever had a seat at each tick; empty where that is not known. */
  public IntFunction<String> holderByTick(int seat) {
    List<Holder> holders = holdersOf(seat);
    return tick ->
        holders.stream()
            .filter(holder -> tick <= holder.lastTick())
            .findFirst()
            .orElseThrow()
            .name();
  }

  /** Why the match cannot be played again, if actions are hidden. */
  public Optional<String> hiddenCode() {
    if (hiddenActions.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        "it hides the brain (code) of "
            + hiddenActions.stream()
                .map(seat -> "seat " + seats.get(seat).name())
                .distinct()
                .collect(joining(" and "))
            + ", and so cannot be re-run");
  }
}
