package terrarium.classroom.store;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import terrarium.game.Sha256;
import terrarium.play.SecretSeeds;

/**
 * A round, and the steps that take it from state to state.
 *
 * @param secret what its seeds are made from
 * @param cutoff when it was last frozen. Nothing handed in since then plays
 * @param frozen whether its versions and its tournament file have been written down
 * @param matches 0 until its folder has the plan of this freeze
 * @param played as of when it last stopped
 * @param messages one to a line
 * @param takesLate whether the freeze that is under way lets in every late version
 * @param seedsSeenAt when the seeds of this secret were first published; null if they never were
 */
public record Round(
    String name,
    State state,
    String secret,
    long cutoff,
    boolean frozen,
    long matches,
    long played,
    String messages,
    boolean takesLate,
    int publications,
    @Nullable Long seedsSeenAt) {
  /**
   * How far it has come. Left alone, it goes from freezing to running, and on to finished or
   * stopped.
   */
  public enum State {
    OPEN,
    FREEZING,
    RUNNING,
    STOPPED,
    FINISHED,
    PUBLISHED
  }

  /** What the instructor can do to it, and in which states. */
  public enum Step {
    FREEZE("frozen", State.OPEN, State.STOPPED, State.FINISHED),
    STOP("stopped", State.FREEZING, State.RUNNING),
    RESUME("resumed", State.STOPPED, State.FINISHED),
    PUBLISH("published", State.FINISHED),
    UNPUBLISH("unpublished", State.PUBLISHED),
    REOPEN("reopened", State.STOPPED, State.FINISHED);

    private final String done;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<State> from;

    Step(String done, State... from) {
      this.done = done;
      this.from = List.of(from);
    }
  }

  /** One that has never been frozen. */
  static Round open(String name) {
    return new Round(name, State.OPEN, Accounts.newSecret(), 0, false, 0, 0, "", false, 0, null);
  }

  /** Why a step cannot be taken now; empty if it can. */
  public Optional<String> obstacleTo(Step step) {
    if (step.from.contains(state)) {
      return Optional.empty();
    }
    String cause =
        state == State.OPEN
            ? "it has not been frozen"
            : "it is " + state.name().toLowerCase(Locale.ROOT);
    String fix =
        !step.from.contains(State.STOPPED)
            ? ""
            : state == State.PUBLISHED
                ? "; unpublish it first"
                : isUnderWay() ? "; stop it first" : "";
    return Optional.of(name + " cannot be " + step.done + ", because " + cause + fix + ".");
  }

  /** The round after a step that has no obstacle. */
  public Round after(Step step, long now) {
    return switch (step) {
      case FREEZE -> unfrozen(State.FREEZING, now, false);
      case STOP -> in(State.STOPPED);
      case RESUME -> in(frozen ? State.RUNNING : State.FREEZING);
      case PUBLISH ->
          new Round(
              name,
              State.PUBLISHED,
              secret,
              cutoff,
              frozen,
              matches,
              played,
              messages,
              takesLate,
              publications + 1,
              Objects.requireNonNullElse(seedsSeenAt, now));
      case UNPUBLISH -> in(State.FINISHED);
      case REOPEN -> unfrozen(State.OPEN, cutoff, false);
    };
  }

  public Round takingLate(boolean late) {
    return unfrozen(state, cutoff, late);
  }

  /**
   * Running, once these versions are written down. It keeps its seeds, and so its untouched
   * matches, unless one of them came when the seeds were known.
   */
  public Round running(List<HandIn> versions) {
    boolean renews = needsNewSeeds(versions);
    return new Round(
        name,
        State.RUNNING,
        renews ? Accounts.newSecret() : secret,
        cutoff,
        true,
        0,
        0,
        "",
        false,
        publications,
        renews ? null : seedsSeenAt);
  }

  public boolean needsNewSeeds(List<HandIn> versions) {
    return seedsSeenAt != null && versions.stream().anyMatch(handIn -> handIn.at() > seedsSeenAt);
  }

  /** When its run has ended, or has been interrupted in its present state. */
  public Round left(State end, long planned, long done, List<String> said) {
    return new Round(
        name,
        end,
        secret,
        cutoff,
        frozen,
        planned,
        done,
        String.join("\n", said),
        takesLate,
        publications,
        seedsSeenAt);
  }

  private Round in(State next) {
    return left(next, matches, played, messages.lines().toList());
  }

  private Round unfrozen(State next, long at, boolean late) {
    return new Round(name, next, secret, at, false, 0, 0, "", late, publications, seedsSeenAt);
  }

  public boolean isUnderWay() {
    return state == State.FREEZING || state == State.RUNNING;
  }

  /** Whether its folder holds every match of this freeze. */
  public boolean isPlayed() {
    return state == State.FINISHED || state == State.PUBLISHED;
  }

  /** The seed that takes the place of one that {@code class.yaml} lists. It tells of no other. */
  public long seedFor(long listed) {
    return SecretSeeds.from(
        HexFormat.fromHexDigitsToLong(Sha256.of(secret + " " + listed), 0, 2 * Long.BYTES));
  }
}
