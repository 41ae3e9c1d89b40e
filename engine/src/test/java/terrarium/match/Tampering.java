package terrarium.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Consumer;
import terrarium.game.Breach;
import terrarium.game.Invariant;
import terrarium.world.World;

/** Tampers with a match's state, to show that one named invariant notices. */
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
}
