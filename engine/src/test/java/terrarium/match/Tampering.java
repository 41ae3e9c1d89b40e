package terrarium.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import terrarium.game.Arena;
import terrarium.game.Breach;
import terrarium.game.Game;
import terrarium.game.Invariant;
import terrarium.game.Rules;
import terrarium.world.World;

/** Tampers with a game or with a match's state, to show what notices. */
public final class Tampering {
  private Tampering() {}

  /** Plays a tick, lets the tamperer change its result, and expects the invariant to fire. */
  public static void expectBreach(Match match, String invariantName, Consumer<World> tamperer) {
    Invariant invariant =
        match.game().invariants(match.setup(), match.world()).stream()
            .filter(candidate -> candidate.name().equals(invariantName))
            .findFirst()
            .orElseThrow();
    match.advance();
    assertThat(match.violation()).isEmpty();
    tamperer.accept(match.world());
    assertThatThrownBy(invariant.check()::run).isInstanceOf(Breach.class);
  }

  public static List<String> invariantNames(Match match) {
    return match.game().invariants(match.setup(), match.world()).stream()
        .map(Invariant::name)
        .toList();
  }

  /** The game, with the rules that the change makes of its own, once they have set up tick 0. */
  public static <V, A> Game<V, A> withRules(
      Game<V, A> game, BiFunction<Rules, World, Rules> change) {
    return changing(
        game,
        "start",
        (rules, arguments) -> change.apply((Rules) rules, ((Arena<?, ?>) arguments[0]).world()));
  }

  /** The game, with all its invariants switched off but those named. */
  static <V, A> Game<V, A> withOnlyInvariants(Game<V, A> game, Set<String> names) {
    return changing(
        game,
        "invariants",
        (all, arguments) ->
            ((List<?>) all)
                .stream()
                    .filter(invariant -> names.contains(((Invariant) invariant).name()))
                    .toList());
  }

  @SuppressWarnings("unchecked")
  private static <V, A> Game<V, A> changing(
      Game<V, A> game, String methodName, BiFunction<Object, Object[], Object> change) {
    return (Game<V, A>)
        Proxy.newProxyInstance(
            Game.class.getClassLoader(),
            new Class<?>[] {Game.class},
            (proxy, method, arguments) -> {
              Object result = method.invoke(game, arguments);
              return method.getName().equals(methodName) ? change.apply(result, arguments) : result;
            });
  }
}
