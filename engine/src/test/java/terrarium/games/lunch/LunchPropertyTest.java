package terrarium.games.lunch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.games.lunch.LunchSchema.Whereabouts;
import terrarium.games.lunch.PicnicModel.Places;
import terrarium.games.lunch.PicnicModel.Spot;
import terrarium.match.BrokenRule;
import terrarium.match.Chain;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.RulePropertyTest;

class LunchPropertyTest extends RulePropertyTest<LunchPropertyTest.Picnic> {
  record Picnic(
      List<Chain<LunchAction>> family, int monkeys, int geese, boolean stealFirst, long seed) {}

  LunchPropertyTest() {
    super(new Lunch());
  }

  @Property(tries = TRIES, seed = "1")
  void peopleAndMonkeysGoAtMostOneMetreATickAndGeeseThree(@ForAll("cases") Picnic picnic) {
    Match match = start(picnic);
    List<Places> path = new ArrayList<>(List.of(Places.in(match.world())));
    afterEachTick(
        match,
        () -> {
          Places before = path.get(path.size() - 1);
          Places now = Places.in(match.world());
          assertThat(fasterThan(1, before.people(), now.people())).as("people too fast").isEmpty();
          assertThat(fasterThan(1, before.monkeys(), now.monkeys()))
              .as("monkeys too fast")
              .isEmpty();
          assertThat(fasterThan(3, before.geese(), now.geese())).as("geese too fast").isEmpty();
          path.add(now);
        });
  }

  private static int[] fasterThan(int metres, List<Spot> before, List<Spot> now) {
    return IntStream.range(0, now.size())
        .filter(id -> now.get(id) != null && !now.get(id).isWithin(metres, before.get(id)))
        .toArray();
  }

  @Property(tries = TRIES, seed = "2")
  void atMostOneItemIsOutsideTheBag(@ForAll("cases") Picnic picnic) {
    Match match = start(picnic);
    PersonColumns people = new PersonColumns(match.world());
    PicnicModel model = new PicnicModel(picnic.family(), picnic.stealFirst(), match.world());
    afterEachTick(
        match,
        () -> {
          model.tick();
          for (int person = 0; person < model.bags.size(); person++) {
            assertThat(itemsOutside(people, person))
                .as("outside bag %d", person)
                .hasSizeLessThanOrEqualTo(1)
                .isEqualTo(model.bags.get(person).outside());
          }
        });
  }

  private static List<Item> itemsOutside(PersonColumns people, int person) {
    return Item.ALL.stream()
        .filter(item -> people.itemIs(person, item.ordinal(), Whereabouts.HELD))
        .toList();
  }

  @Property(tries = TRIES, seed = "3")
  void everySeatScoresThePointsOfTheItemsThatTheFamilyFinished(@ForAll("cases") Picnic picnic) {
    Match match = start(picnic);
    PicnicModel model = new PicnicModel(picnic.family(), picnic.stealFirst(), match.world());
    afterEachTick(
        match,
        () -> {
          model.tick();
          assertThat(match.world().scores().snapshot(model.bags.size()))
              .containsOnly(model.score());
        });
  }

  @Provide
  @Override
  protected Arbitrary<Picnic> cases() {
    Arbitrary<Double> metres =
        Arbitraries.oneOf(
            Arbitraries.doubles().between(-70, 70).ofScale(5),
            Arbitraries.of(50.0, -50.0, Double.NaN, 1e308));
    Arbitrary<Item> items = Arbitraries.of(Item.class);
    Arbitrary<LunchAction> any =
        Combinators.combine(
                Arbitraries.of(LunchAction.Type.class),
                Combinators.combine(metres, metres).as(Point::new),
                items)
            .as(LunchAction::new);
    // The lengths lie on both sides of the ends of bag work and of meals.
    Arbitrary<Chain<LunchAction>> chains =
        Chain.of(
            Arbitraries.oneOf(
                Chain.links(any, 1, 2, 9, 10, 11, 30),
                Chain.links(items.map(LunchAction::takeOut), 1, 9, 10, 11),
                Chain.links(Arbitraries.just(LunchAction.EAT), 1, 59, 60, 130, 190)));
    Arbitrary<Integer> animals = Arbitraries.of(0, 2, 5, 12, 25);
    return Combinators.combine(
            chains.list().ofMinSize(1).ofMaxSize(5),
            animals,
            animals,
            Arbitraries.of(false, true),
            Arbitraries.longs())
        .as(Picnic::new);
  }

  @Override
  protected Match start(Game<?, ?> game, Picnic picnic) {
    Map<String, String> typed =
        Map.of(
            "time",
            "900",
            "family",
            "" + picnic.family().size(),
            "monkeys",
            "" + picnic.monkeys(),
            "geese",
            "" + picnic.geese(),
            "steal-first",
            "" + picnic.stealFirst());
    LunchPlayer player = view -> picnic.family().get(view.seat()).at(view.tick());
    return Match.start(
        game, Setup.of(game, typed, picnic.seed(), 1), List.of(Entrant.of("chain", () -> player)));
  }

  @Override
  protected List<BrokenRule<Picnic>> brokenRules() {
    Consumer<Picnic> speed = this::peopleAndMonkeysGoAtMostOneMetreATickAndGeeseThree;
    Consumer<Picnic> oneItem = this::atMostOneItemIsOutsideTheBag;
    Consumer<Picnic> score = this::everySeatScoresThePointsOfTheItemsThatTheFamilyFinished;
    return List.of(
        new BrokenRule<>(
            "a person goes 1 mm too far",
            speed,
            "speed-caps",
            LunchMistakes.overstep(LunchSchema.PERSON)),
        new BrokenRule<>(
            "a monkey goes 1 mm too far",
            speed,
            "speed-caps",
            LunchMistakes.overstep(LunchSchema.MONKEY)),
        new BrokenRule<>(
            "a goose goes 1 mm too far as another leaves",
            speed,
            "speed-caps",
            LunchMistakes::gooseOverstepsAsAnotherLeaves),
        new BrokenRule<>(
            "a goose swoops from afar, and leaves",
            speed,
            "theft-has-cause",
            LunchMistakes::gooseSwoops,
            world -> {}),
        new BrokenRule<>(
            "full hands take out a second item",
            oneItem,
            "one-item",
            LunchMistakes::fullHandsTakeOut),
        new BrokenRule<>(
            "a put-back leaves its item outside",
            oneItem,
            "one-item",
            LunchMistakes::putBackLeavesItemOutside),
        new BrokenRule<>(
            "a take-out is a tick short", oneItem, "bag-work", LunchMistakes::takeOutIsShort),
        new BrokenRule<>("a fruit scores 3", score, "points", LunchMistakes::fruitScoresMore),
        new BrokenRule<>(
            "what monkeys take scores", score, "points", LunchMistakes::stolenFoodScores),
        new BrokenRule<>(
            "the last seat misses the cookies of others",
            score,
            "shared-score",
            LunchMistakes::lastSeatMissesCookies),
        new BrokenRule<>(
            "a sandwich takes 179 bites", score, "bites", LunchMistakes::sandwichIsSmaller));
  }
}
