package terrarium.check;

import java.lang.reflect.Modifier;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import terrarium.match.Entrant;
import terrarium.player.Player;

/** A player that a test makes from its own class, which Terrarium cannot load afresh. */
final class OwnClass {
  private OwnClass() {}

  /** It warns once of static state, with which the player would play otherwise than in a match. */
  static Entrant entrant(Supplier<? extends Player<?, ?>> factory) {
    AtomicBoolean checked = new AtomicBoolean();
    return Entrant.of(
        "me",
        () -> {
          Player<?, ?> player = factory.get();
          if (!checked.getAndSet(true)) {
            Stream.of(player.getClass().getDeclaredFields())
                .filter(
                    field ->
                        (field.getModifiers() & (Modifier.STATIC | Modifier.FINAL))
                                == Modifier.STATIC
                            && !field.isSynthetic())
                .findFirst()
                .ifPresent(
                    field ->
                        System.err.println(
                            "warning: here all seats and tests share the static field "
                                + field.getName()
                                + ", which a match would give each seat afresh; drop 'static', or use ask(\".\") and assertNoWorse"));
          }
          return player;
        });
  }
}
