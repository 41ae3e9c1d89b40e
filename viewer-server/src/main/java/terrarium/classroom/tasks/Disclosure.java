package terrarium.classroom.tasks;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import terrarium.export.ReplayCopier;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.match.Entrant;
import terrarium.replay.Header;
import terrarium.replay.Replay;

/**
 * What a copy of a replay tells of each seat. Of one that is not open, it holds no notes, settings,
 * path or code.
 *
 * @param isOpen by the seat's number
 * @param playerOf what a seat's player is called, unless it is a built-in
 */
public record Disclosure(IntPredicate isOpen, IntFunction<String> playerOf) {
  public Header of(Header header, Games games) {
    List<Header.SeatLabel> seats = new ArrayList<>();
    Set<Integer> hidden = new TreeSet<>();
    boolean holdsCode = games.find(header.setup().game()).map(Game::actionsAreCode).orElse(false);
    for (Header.SeatLabel seat : header.seats()) {
      int number = seats.size();
      boolean isBuiltIn = seat.origin() == Entrant.Origin.BUILT_IN;
      seats.add(
          new Header.SeatLabel(
              seat.name(),
              isBuiltIn ? seat.player() : playerOf.apply(number),
              seat.origin(),
              isOpen.test(number) ? seat.settings() : Map.of()));
      // A built-in's code is public, but what it makes of its settings is not.
      if (holdsCode && !isOpen.test(number) && !(isBuiltIn && seat.settings().isEmpty())) {
        hidden.add(number);
      }
    }
    Iterator<Header.SeatLabel> next = seats.iterator();
    return header.withLabels(old -> next.next()).withHiddenActions(hidden);
  }

  public ReplayCopier copierOf(Replay replay, Games games) {
    return new ReplayCopier(replay, games)
        .keepingNotesOf(isOpen)
        .withHeader(header -> of(header, games));
  }
}
