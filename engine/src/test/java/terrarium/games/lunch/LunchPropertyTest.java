package terrarium.games.lunch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import terrarium.game.Setup;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.world.Event;

class LunchPropertyTest {
  record Whim(LunchAction action, int ticks) {}

  @Provide
  Arbitrary<List<List<Whim>>> plans() {
    Arbitrary<Double> coordinate =
        Arbitraries.oneOf(
            Arbitraries.doubles().between(-70, 70).ofScale(5),
            Arbitraries.of(50.0, -50.0, Double.NaN, 1e308));
    Arbitrary<LunchAction> any =
        Combinators.combine(
                Arbitraries.of(LunchAction.Type.class),
                Combinators.combine(coordinate, coordinate).as(Point::new),
                Arbitraries.of(Item.class))
            .as(LunchAction::new);
    Arbitrary<LunchAction> action =
        Arbitraries.oneOf(
            any,
            Arbitraries.just(LunchAction.EAT),
            Arbitraries.of(Item.class).map(LunchAction::takeOut));
    return Combinators.combine(action, Arbitraries.of(1, 2, 9, 10, 11, 70, 190))
        .as(Whim::new)
        .list()
        .ofMinSize(5)
        .ofMaxSize(30)
        .list()
        .ofMinSize(1)
        .ofMaxSize(5);
  }

  /** The engine checks every invariant; the main ones are checked again here from views alone. */
  @Property(tries = 150, seed = "1")
  void noActionsBreakAnInvariant(
      @ForAll("plans") List<List<Whim>> plans,
      @ForAll @IntRange(max = 25) int monkeys,
      @ForAll @IntRange(max = 25) int geese,
      @ForAll boolean stealFirst,
      @ForAll long seed) {
    List<List<LunchView>> seen = new ArrayList<>();
    List<Entrant> entrants = new ArrayList<>();
    for (List<Whim> plan : plans) {
      Iterator<LunchAction> actions =
          plan.stream()
              .flatMap(whim -> Collections.nCopies(whim.ticks(), whim.action()).stream())
              .iterator();
      List<LunchView> views = new ArrayList<>();
      LunchPlayer player = view -> views.add(view) && actions.hasNext() ? actions.next() : null;
      seen.add(views);
      entrants.add(Entrant.of("planned", () -> player));
    }
    Lunch lunch = new Lunch();
    Map<String, String> typed =
        Map.of(
            "time",
            "900",
            "family",
            "" + plans.size(),
            "monkeys",
            "" + monkeys,
            "geese",
            "" + geese,
            "steal-first",
            "" + stealFirst);
    Match match = Match.start(lunch, Setup.of(lunch, typed, seed, plans.size()), entrants);
    int points = 0;
    while (!match.isOver()) {
      match.advance();
      for (Event event : match.world().events()) {
        points +=
            event.is(LunchSchema.FINISHED)
                ? Item.ALL.get(event.get(LunchSchema.ITEM)).food().points()
                : 0;
      }
    }

    assertThat(match.violation()).isEmpty();
    assertThat(match.world().scores().snapshot(plans.size())).containsOnly(points);
    for (List<LunchView> views : seen) {
      assertThat(
              IntStream.range(1, views.size())
                  .filter(i -> !isLegalStep(views.get(i - 1), views.get(i))))
          .isEmpty();
    }
  }

  private static boolean isLegalStep(LunchView before, LunchView after) {
    boolean withinCaps = before.me().position().distanceTo(after.me().position()) <= 1 + 1e-9;
    for (LunchView.Animal monkey : after.monkeys()) {
      withinCaps &=
          before.monkeys().get(monkey.id()).position().distanceTo(monkey.position()) <= 1 + 1e-9;
    }
    if (before.geese().size() == after.geese().size()) {
      for (int i = 0; i < after.geese().size(); i++) {
        withinCaps &=
            before.geese().get(i).position().distanceTo(after.geese().get(i).position())
                <= 3 + 1e-9;
      }
    }
    boolean oneItem = after.bag().held() == null || after.bag().takingOut() == null;
    return withinCaps
        && oneItem
        && Item.ALL.stream()
            .allMatch(item -> after.bag().secondsLeft(item) <= before.bag().secondsLeft(item));
  }
}
