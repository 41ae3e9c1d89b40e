package terrarium.game;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import terrarium.player.Player;
import terrarium.player.Simulation;
import terrarium.world.Field;
import terrarium.world.Internal;
import terrarium.world.Kind;
import terrarium.world.Schema;
import terrarium.world.Table;
import terrarium.world.World;

/**
 * A game, found through {@link java.util.ServiceLoader}. It holds no state of its own.
 *
 * @param <V> what a player is shown for one decision: an immutable record
 * @param <A> what a player answers: an immutable record
 */
public interface Game<V, A> {

  /** The word that names it on the command line and in replays. */
  String name();

  /** One line for the list of games. */
  String description();

  /** Goes up whenever the same setup and actions would give another outcome or schema. */
  int rulesVersion();

  /** Whether {@link #start} can play a setup of this rules version. */
  default boolean canRun(int version) {
    return version == rulesVersion();
  }

  List<Parameter> parameters();

  /** The number of seats, given the settings and the number of players that the user listed. */
  int seats(Settings settings, int playersListed);

  Schema schema(Setup setup);

  /** Fills in tick 0 of the arena's world, and returns the rules that carry it on. */
  Rules start(Arena<V, A> arena);

  /** Checks of this world that read only what is recorded, and share no logic with the rules. */
  List<Invariant> invariants(Setup setup, World world);

  /** The interface that a Java player implements. */
  Class<? extends Player<V, A>> playerType();

  /** What a reply in JSON is read as. */
  Class<A> actionType();

  /**
   * Reads a player from a file of this game's own kind; empty if the file is of no such kind.
   *
   * @throws InputException if it is of that kind, and has a mistake
   */
  default Optional<Supplier<? extends Player<V, A>>> playerIn(
      Path file, Consumer<String> warnings) {
    return Optional.empty();
  }

  /**
   * How to run a player in a language of this game's own; empty if the path holds no such player.
   */
  default Optional<Interpreter> interpreterFor(Path path) {
    return Optional.empty();
  }

  /**
   * Look-ahead for a player, made by {@link Simulation#of} from these arguments alone; empty if the
   * game has none.
   *
   * @param previous the view that the seat was shown before, if any
   * @param seed decides all that the views do not show
   */
  default Optional<Simulation<V, A>> simulate(V view, @Nullable V previous, long seed) {
    return Optional.empty();
  }

  default List<Export> exports() {
    return List.of();
  }

  /** Settings for the same match, with any fields recorded that these settings leave out. */
  default Settings inDetail(Settings settings) {
    return settings;
  }

  /** A few lines that tell people how the game ended, from its last state. */
  List<String> report(Setup setup, World last);

  /**
   * The most ticks that a match can have, from which the time left is told; 0 if there is no limit.
   */
  default int mostTicks(Setup setup) {
    return 0;
  }

  /** How long players may think, unless the user says otherwise. */
  default TimeLimits timeLimits(Settings settings) {
    return TimeLimits.USUAL;
  }

  /** Whether the better of two scores is the higher. Having no score is always worst. */
  default boolean higherIsBetter(Settings settings) {
    return true;
  }

  /** Who meets whom in a tournament, unless its file says otherwise. */
  default Lineup lineup() {
    return Lineup.ALL_IN;
  }

  /** Whether all seats are one team, with one score. */
  default boolean isCooperative() {
    return false;
  }

  /**
   * Whose the entities of a kind are, so that a tournament's maps can show one player's. Unless
   * this is overridden, only a field that refers to the kind "seat" tells.
   */
  default Owner ownerOf(Kind kind) {
    return Owner.declaredBy(kind);
  }

  /** Whether an answer must follow from its view alone. If so, a sample of decisions is checked. */
  default boolean forbidsMemory() {
    return false;
  }

  /**
   * How many action ids each actor has: an answer about actor A is written at ids from A times
   * this. With 0, for any other scheme, {@code verify} proves only that an action's seat was asked.
   */
  default int actionsPerActor() {
    return 0;
  }

  /**
   * The answer that one decision's rows stand for, so that {@code show --as} can give it back. If
   * this is empty, no row means no answer, and one row fills the action's components by name.
   *
   * @param rows their ids in the table, in order
   */
  default Optional<A> answerIn(Table actions, List<Integer> rows) {
    return Optional.empty();
  }

  /** Whether a seat's recorded actions still make sense once the rest of the match has changed. */
  default boolean actionsOutliveDivergence() {
    return true;
  }

  /**
   * Whether a seat's actions are its player's program, as an Ants brain is. A replay can then hide
   * them, after which it plays but cannot be run again. Its invariants are still checked, so they
   * must read neither actions nor the fields that {@link #revealsCode} names.
   */
  default boolean actionsAreCode() {
    return false;
  }

  /**
   * Whether a field tells of the program that drives an entity, as an ant's state does. A replay
   * that hides a seat's actions has no value there for the entities that {@link #ownerOf} gives to
   * that seat, or to nobody.
   */
  default boolean revealsCode(Kind kind, Field field) {
    return false;
  }

  /** What a shared replay still gives away about its players, beyond what they did. */
  default Optional<String> sharingWarning() {
    return Optional.empty();
  }

  /** The most ticks in one chunk of a replay. */
  default int chunkTicks() {
    return 256;
  }

  /** Refuses what a user's file may not hold, but the copy in a stored replay may. */
  @Internal
  default void checkNewInput(TextFile file) {}
}
