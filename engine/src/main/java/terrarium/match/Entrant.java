package terrarium.match;

import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.player.BuiltIn;
import terrarium.player.Player;
import terrarium.player.Seat;
import terrarium.player.SeatSettings;

/**
 * A player that is ready to be seated, in any number of seats and matches.
 *
 * @param name what its seat is called
 * @param player a built-in's name, or a label that holds no absolute path
 * @param settings what the player can read from its seat
 */
public record Entrant(
    String name,
    String player,
    Origin origin,
    @Nullable Launcher launcher,
    Map<String, String> settings) {

  public Entrant {
    settings = SeatSettings.sorted(settings);
  }

  public Entrant(String name, String player, Origin origin, @Nullable Launcher launcher) {
    this(name, player, origin, launcher, Map.of());
  }

  /** Where a seat's actions come from, numbered as in the replay format. */
  public enum Origin {
    SUPPLIED,
    BUILT_IN,
    REPEATED
  }

  /** Makes the controller for one seat. */
  public interface Launcher {
    <V, A> Controller<V, A> launch(Game<V, A> game, Setup setup, Seat seat);

    /** Whether the player was written for a simulator that never checked for hidden state. */
    default boolean mayRemember() {
      return false;
    }

    /** Whether the player is a program, which does its thinking outside this JVM. */
    default boolean isProgram() {
      return false;
    }

    /** A line of the player's log, or a fault's message, as it is to be recorded. */
    default String asNoted(String text) {
      return text;
    }
  }

  public static Entrant of(BuiltIn builtIn) {
    return new Entrant(
        builtIn.name(), builtIn.name(), Origin.BUILT_IN, trusting(builtIn.factory()));
  }

  /** A player that runs unguarded in the caller's class loader, as in a unit test. */
  public static Entrant of(String name, Supplier<? extends Player<?, ?>> factory) {
    return new Entrant(name, name, Origin.SUPPLIED, trusting(factory));
  }

  /** A seat with no player, which follows the match's script and then does nothing. */
  public static Entrant repeating(String name, String player) {
    return new Entrant(name, player, Origin.REPEATED, null);
  }

  public Entrant named(String seatName) {
    return new Entrant(seatName, player, origin, launcher, settings);
  }

  public Entrant withSettings(Map<String, String> given) {
    return new Entrant(name, player, origin, launcher, given);
  }

  /** Runs a player as it is, with no time limit and no class loader of its own. */
  public static Launcher trusting(Supplier<? extends Player<?, ?>> factory) {
    return new Launcher() {
      @Override
      public <V, A> Controller<V, A> launch(Game<V, A> game, Setup setup, Seat seat) {
        return new DirectController<>(() -> game.playerType().cast(factory.get()), seat);
      }
    };
  }
}
