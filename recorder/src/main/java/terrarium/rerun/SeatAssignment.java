package terrarium.rerun;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.host.SettingOverrides;
import terrarium.match.Entrant;
import terrarium.replay.Header;

/**
 * Who sits where when a recorded match is played again. A seat gets its replacement, or else its
 * own player if that is supplied again or built in, or else repeats its recorded actions. A seat
 * keeps its settings unless it gets another player.
 */
public final class SeatAssignment {
  private final Games games;
  private final Host host;
  private final List<PlayerSpec> replacements = new ArrayList<>();
  private final List<PlayerSpec> suppliedAgain;
  private final SettingOverrides settings;

  /** The players of one replay, and the seats among them that have a new player or new settings. */
  public record Seats(List<Entrant> entrants, Set<Integer> replaced) {
    /** The names of the seats that have no player. */
    public List<String> repeaters() {
      return entrants.stream()
          .filter(entrant -> entrant.origin() == Entrant.Origin.REPEATED)
          .map(Entrant::name)
          .distinct()
          .toList();
    }
  }

  /**
   * Takes the players as a user types them.
   *
   * @param seats each {@code SEAT=PLAYER}, where the seat is a number or a name
   * @param players lists as after {@code -p}, matched to seats by name
   */
  public SeatAssignment(Games games, Host host, List<String> seats, List<String> players) {
    this(games, host, seats, players, SettingOverrides.NONE);
  }

  public SeatAssignment(
      Games games, Host host, List<String> seats, List<String> players, SettingOverrides settings) {
    this.settings = settings;
    this.games = games;
    this.host = host;
    suppliedAgain = PlayerSpec.parseAll(players);
    for (String seat : seats) {
      PlayerSpec spec = PlayerSpec.parse(seat.replace("\\,", ","));
      if (spec.name().isEmpty()) {
        throw new InputException(
            "--seat takes SEAT=PLAYER, where SEAT is a number or a name, not '" + seat + "'");
      }
      replacements.add(spec);
    }
  }

  /** Why the replacements do not apply to a replay; empty if each names a seat of it. */
  public Optional<String> misfit(Header header) {
    return replacements.stream()
        .filter(spec -> header.seatsCalled(spec.name()).isEmpty())
        .findFirst()
        .map(spec -> header.lacksSeat(spec.name()));
  }

  /** A complaint about a player that was supplied again but belongs to no seat of these replays. */
  public Optional<String> unusedPlayer(List<Header> headers) {
    List<Header.SeatLabel> seats =
        headers.stream().flatMap(header -> header.seats().stream()).toList();
    return suppliedAgain.stream()
        .filter(spec -> seats.stream().noneMatch(seat -> belongs(spec, seat)))
        .findFirst()
        .map(
            spec ->
                (spec.name().isEmpty()
                        ? "no seat matches " + spec.player()
                        : "no seat is named " + spec.name())
                    + "; write -p NAME="
                    + spec.player()
                    + " with one of the names "
                    + seats.stream().map(Header.SeatLabel::name).distinct().collect(joining(", ")));
  }

  /** Refuses a setting whose name is that of no seat in these. */
  public void requireSettingsFit(List<Seats> assigned) {
    settings.requireAmong(
        assigned.stream().flatMap(seats -> seats.entrants().stream()).map(Entrant::name).toList());
  }

  public Seats assign(Game<?, ?> game, Header header) {
    List<Entrant> entrants =
        new ArrayList<>(header.seats().stream().map(seat -> keep(game, seat)).toList());
    Set<Integer> replaced = new TreeSet<>();
    for (PlayerSpec spec : replacements) {
      for (int number : header.seatsCalled(spec.name())) {
        Header.SeatLabel old = header.seats().get(number);
        boolean keepsName = old.name().equals(spec.name()) && !old.name().equals(old.player());
        Entrant entrant = host.resolve(game, PlayerSpec.parse(spec.player()));
        entrants.set(number, keepsName ? entrant.named(old.name()) : entrant);
        replaced.add(number);
      }
    }
    for (int number = 0; number < entrants.size(); number++) {
      Header.SeatLabel old = header.seats().get(number);
      Entrant entrant = entrants.get(number);
      boolean isSame = !replaced.contains(number) || entrant.player().equals(old.player());
      entrants.set(number, withSettings(entrant, isSame ? old.settings() : Map.of()));
      if (!entrants.get(number).settings().equals(old.settings())) {
        replaced.add(number);
      }
    }
    return new Seats(entrants, replaced);
  }

  private Entrant withSettings(Entrant entrant, Map<String, String> recorded) {
    String name = entrant.name();
    if (entrant.origin() == Entrant.Origin.REPEATED && !settings.of(name).isEmpty()) {
      throw new InputException(
          "--set names "
              + name
              + ", which only repeats its recorded actions; add -p "
              + name
              + "=PLAYER");
    }
    return entrant.withSettings(settings.over(name, recorded));
  }

  private Entrant keep(Game<?, ?> game, Header.SeatLabel seat) {
    for (PlayerSpec spec : suppliedAgain) {
      if (belongs(spec, seat)) {
        return host.resolve(game, spec).named(seat.name());
      }
    }
    // Only the list of built-ins is consulted: a replay never chooses a file or a command.
    return games.builtIns(game).stream()
        .filter(
            builtIn ->
                seat.origin() == Entrant.Origin.BUILT_IN && builtIn.name().equals(seat.player()))
        .findFirst()
        .map(builtIn -> Entrant.of(builtIn).named(seat.name()))
        .orElseGet(() -> Entrant.repeating(seat.name(), seat.player()));
  }

  private static boolean belongs(PlayerSpec spec, Header.SeatLabel seat) {
    return spec.name().isEmpty()
        ? seat.player().equals(spec.player()) || seat.name().equals(Host.usualName(spec.player()))
        : spec.name().equals(seat.name());
  }
}
