package terrarium.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.sessions.JqwikSession;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import terrarium.game.Game;

/**
 * A game's rules as properties, and the proof that they can fail: each {@link BrokenRule} must fail
 * its property with the invariants off, and its invariant with nothing else checked.
 *
 * @param <C> one case: a setup, and the actions to play in it
 */
public abstract class RulePropertyTest<C> {
  /** The cases that a property tries, and in which a broken rule must show. */
  protected static final int TRIES = 60;

  private final Game<?, ?> honest;
  private Game<?, ?> played;

  protected RulePropertyTest(Game<?, ?> game) {
    honest = game;
    played = game;
  }

  protected abstract Arbitrary<C> cases();

  protected abstract Match start(Game<?, ?> game, C example);

  protected abstract List<BrokenRule<C>> brokenRules();

  protected final Match start(C example) {
    return start(played, example);
  }

  /** Plays to the end, and asks the oracle after each tick. */
  protected static void afterEachTick(Match match, Runnable oracle) {
    while (!match.isOver()) {
      match.advance();
      try {
        oracle.run();
      } catch (AssertionError failure) {
        throw new AssertionError(
            "in tick " + match.world().tick() + ": " + failure.getMessage(), failure);
      }
    }
    assertThat(match.violation()).isEmpty();
  }

  @TestFactory
  final Stream<DynamicTest> aBrokenRuleFailsItsPropertyWithTheInvariantsOff() {
    List<C> examples = examples();
    return forEachBrokenRule(
        broken -> {
          Game<?, ?> unchecked = Tampering.withOnlyInvariants(honest, Set.of());
          played = broken.in(unchecked);
          Optional<C> failing =
              examples.stream().filter(example -> fails(broken.property(), example)).findFirst();
          assertThat(failing).as("a case that shows that " + broken.mistake()).isPresent();

          played = unchecked;
          broken.property().accept(failing.orElseThrow());
        });
  }

  @TestFactory
  final Stream<DynamicTest> aBrokenRuleFailsItsInvariantAlone() {
    List<C> examples = examples();
    return forEachBrokenRule(
        broken -> {
          Game<?, ?> game =
              broken.in(Tampering.withOnlyInvariants(honest, Set.of(broken.invariant())));
          assertThat(
                  examples.stream()
                      .flatMap(example -> violationIn(start(game, example)).stream())
                      .findFirst())
              .as("the invariant that shows that " + broken.mistake())
              .map(Violation::invariant)
              .contains(broken.invariant());
        });
  }

  private Stream<DynamicTest> forEachBrokenRule(Consumer<BrokenRule<C>> test) {
    return brokenRules().stream()
        .map(broken -> dynamicTest(broken.mistake(), () -> test.accept(broken)));
  }

  private List<C> examples() {
    List<C> examples = new ArrayList<>();
    JqwikSession.run("1", () -> cases().sampleStream().limit(TRIES).forEach(examples::add));
    return examples;
  }

  private static <C> boolean fails(Consumer<C> property, C example) {
    try {
      property.accept(example);
      return false;
    } catch (AssertionError expected) {
      return true;
    }
  }

  private static Optional<Violation> violationIn(Match match) {
    match.finish();
    return match.violation();
  }
}
