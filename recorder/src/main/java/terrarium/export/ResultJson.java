package terrarium.export;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Setup;
import terrarium.replay.Header;
import terrarium.replay.Outcome;
import terrarium.replay.Overview;

/**
 * A match's result, as {@code run --json} prints it. Without an outcome, {@code scores} and {@code
 * faults} are null.
 *
 * @param seedText for readers whose only number is a double, which rounds a long seed
 */
public record ResultJson(
    String game,
    long seed,
    @Nullable Integer ticks,
    @Nullable List<@Nullable Integer> scores,
    @Nullable Integer faults,
    String replay,
    int rulesVersion,
    Map<String, String> parameters,
    List<Seat> seats,
    boolean thin,
    boolean unfinished,
    @Nullable String violation,
    @Nullable Parent parent,
    String seedText,
    @JsonInclude(NON_DEFAULT) boolean secretSeed) {

  record Seat(
      String name,
      String player,
      String origin,
      @JsonInclude(NON_EMPTY) Map<String, String> settings,
      @JsonInclude(NON_DEFAULT) boolean actionsHidden,
      @JsonUnwrapped @Nullable Troubles troubles) {}

  record Fault(String cause, int tick) {}

  record Troubles(int faults, @Nullable Fault firstFault, Map<String, Long> refusals) {
    static Troubles of(Outcome.SeatOutcome seat) {
      Outcome.FaultAt first = seat.firstFault();
      return new Troubles(
          seat.faults(),
          first == null ? null : new Fault(first.cause(), first.tick()),
          seat.refusals());
    }
  }

  public static ResultJson of(Overview overview, String replay) {
    return of(overview, replay, null);
  }

  static ResultJson of(Overview overview, String replay, @Nullable Integer ticksWithoutOutcome) {
    Header header = overview.header();
    Setup setup = header.setup();
    Outcome outcome = overview.outcome();
    return new ResultJson(
        setup.game(),
        setup.seed(),
        outcome == null ? ticksWithoutOutcome : Integer.valueOf(outcome.lastTick()),
        outcome == null ? null : outcome.scores(),
        outcome == null ? null : outcome.faults(),
        replay,
        setup.rulesVersion(),
        setup.settings().values(),
        IntStream.range(0, header.seats().size()).mapToObj(seat -> seat(overview, seat)).toList(),
        header.thin(),
        outcome == null || outcome.unfinished(),
        outcome == null ? null : Objects.toString(outcome.violation(), null),
        Optional.ofNullable(header.parent())
            .map(from -> new Parent(from.name(), from.sha256(), from.tick()))
            .orElse(null),
        Long.toString(setup.seed()),
        setup.secretSeed());
  }

  private static Seat seat(Overview overview, int number) {
    Header.SeatLabel label = overview.header().seats().get(number);
    Outcome outcome = overview.outcome();
    return new Seat(
        label.name(),
        label.player(),
        label.origin().name().toLowerCase(Locale.ROOT),
        label.settings(),
        overview.header().hiddenActions().contains(number),
        outcome == null ? null : Troubles.of(outcome.seats().get(number)));
  }

  /** The replay that a fork was made from. */
  public record Parent(String name, String sha256, int tick) {}
}
