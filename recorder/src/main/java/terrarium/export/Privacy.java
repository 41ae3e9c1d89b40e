package terrarium.export;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.host.files.PlayerFiles;
import terrarium.match.Entrant;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Replay;
import terrarium.tournament.plan.Plan;

/**
 * The one rule for what a copy holds. It starts from nothing, and adds what is public. A seat's
 * notes, settings, label and code are private, and belong to whoever had the seat at the time.
 *
 * @param kept the names of the players whose private material stays
 * @param keepsAll whether everyone's does
 * @param hidesCode if not, everyone's actions stay even where they are code, as Ants brains are
 * @param isHandOut whether it is for the kept players alone, and has only their matches
 */
public record Privacy(Set<String> kept, boolean keepsAll, boolean hidesCode, boolean isHandOut) {
  public static final Privacy KEEPING_ALL = new Privacy(Set.of(), true, false, false);

  private static final String WITHHELD = "the reason is private";

  public static Privacy keeping(Collection<String> names) {
    return new Privacy(new TreeSet<>(names), false, true, false);
  }

  /** The same in a tournament, where a name stands for all of its group's entrants. */
  Privacy within(Plan plan) {
    Set<String> all = new TreeSet<>(kept);
    kept.forEach(name -> all.addAll(plan.entrantsOf(name)));
    return new Privacy(all, keepsAll, hidesCode, isHandOut);
  }

  /** Whether it gets a match, or a tournament, of these players. */
  boolean gets(Stream<String> players) {
    return !isHandOut || players.anyMatch(kept::contains);
  }

  private boolean keeps(String name) {
    return keepsAll || kept.contains(name);
  }

  /** A full copy of a replay. */
  public ReplayCopier copierOf(Replay replay, Games games) {
    return new ReplayCopier(replay, games)
        .withNotes(notesOf(replay.header(), replay.notes()))
        .withHeader(header -> headerOf(header, games));
  }

  /**
   * The copy's header.
   *
   * @throws InputException if only the game can tell whether its actions are code, and it is not
   *     here
   */
  public Header headerOf(Header header, Games games) {
    Set<Integer> hidden = new TreeSet<>(header.hiddenActions());
    if (!hidden.containsAll(privateCodeIn(header))
        && actionsAreCode(header.setup().game(), games)) {
      hidden.addAll(privateCodeIn(header));
    }
    return new Header(
        header.setup(),
        header.seats().stream().map(this::labelOf).toList(),
        header.schema(),
        false,
        header.parent(),
        header.remarks(),
        hidden);
  }

  private static boolean actionsAreCode(String game, Games games) {
    return games
        .find(game)
        .map(Game::actionsAreCode)
        .orElseThrow(
            () ->
                new InputException(
                    "only the game "
                        + game
                        + " can tell whether its actions are its players' code; give its jar with --game-path, or give --no-hide-code"));
  }

  /** A command line can hold anything, and a path may name its authors. */
  Header.SeatLabel labelOf(Header.SeatLabel seat) {
    return keeps(seat.name())
        ? seat
        : new Header.SeatLabel(
            seat.name(),
            seat.origin() == Entrant.Origin.BUILT_IN ? seat.player() : seat.name(),
            seat.origin(),
            Map.of());
  }

  /** The seats whose actions the copy lacks, if those are code. */
  Set<Integer> privateCodeIn(Header header) {
    return IntStream.range(0, header.seats().size())
        .filter(seat -> hidesCode && !isPublicCode(header, seat))
        .filter(
            seat -> !header.holdersOf(seat).stream().map(Header.Holder::name).allMatch(this::keeps))
        .boxed()
        .collect(Collectors.toSet());
  }

  /**
   * A built-in player's is, but not what it makes of its settings, nor what its seat held before a
   * fork.
   */
  private static boolean isPublicCode(Header header, int seat) {
    Header.SeatLabel label = header.seats().get(seat);
    return label.origin() == Entrant.Origin.BUILT_IN
        && label.settings().isEmpty()
        && header.parent() == null;
  }

  public NoteSource notesOf(Header header, NoteSource all) {
    List<IntFunction<String>> holders =
        IntStream.range(0, header.seats().size()).mapToObj(header::holderByTick).toList();
    return (seat, throughTick) ->
        all.take(seat, throughTick).stream()
            .filter(note -> keeps(holders.get(seat).apply(note.tick())))
            .toList();
  }

  /** The copy's plan. A hash of a player's files would show who handed in the same. */
  Plan planOf(Plan plan, Games games) {
    Set<String> builtIn =
        games.find(plan.game()).stream()
            .flatMap(
                game ->
                    games.builtIns(game).stream()
                        .map(
                            player ->
                                PlayerFiles.of(
                                        new Host(games)
                                            .pathsOf(game, new PlayerSpec("", player.name())),
                                        List.of(),
                                        path -> false)
                                    .fingerprint()))
            .collect(Collectors.toSet());
    return plan.showingOnly(
        player ->
            keeps(player.name())
                || (player.settings().isEmpty() && builtIn.contains(player.fingerprint())),
        plan.skipped().stream().map(this::reasonOf).toList());
  }

  /** A reason quotes a compiler's error, or the command line that could not be run. */
  private Plan.Skipped reasonOf(Plan.Skipped player) {
    return keeps(player.name()) ? player : new Plan.Skipped(player.name(), WITHHELD);
  }

  /** The name of a tournament's match is a hash of all its players' files and settings. */
  boolean keepsNameOf(Stream<Header.SeatLabel> seats) {
    return seats.allMatch(
        seat ->
            keeps(seat.name())
                || (seat.origin() == Entrant.Origin.BUILT_IN && seat.settings().isEmpty()));
  }
}
