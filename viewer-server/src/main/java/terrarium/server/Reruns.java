package terrarium.server;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import io.javalin.http.ConflictResponse;
import io.javalin.http.ServiceUnavailableResponse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.sql.Checks;
import terrarium.analysis.sql.Violations;
import terrarium.export.DecisionText;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.process.Protocol;
import terrarium.replay.FileVersion;
import terrarium.replay.Outcome;
import terrarium.replay.Replay;
import terrarium.rerun.Decision;
import terrarium.rerun.Decisions;
import terrarium.rerun.Diff;
import terrarium.rerun.Verdict;
import terrarium.rerun.Verifier;

/** The answers that play a replay again. They are made one at a time, which bounds their memory. */
final class Reruns {
  /** Each that waits holds one of the server's threads. */
  private static final int MOST_WAITING = 64;

  private static final int MOST_VIOLATIONS = 10_000;

  record VerifyAnswer(
      boolean proven,
      int ticks,
      boolean unfinished,
      List<CheckRow> checks,
      List<ClaimRow> unproven) {}

  record CheckRow(String name, String result, String detail) {}

  record ClaimRow(String name, String detail) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record DiffAnswer(boolean same, @Nullable Integer tick, @Nullable String text) {}

  /** One of a seat's decisions in a tick, with the view and the action as the protocol has them. */
  record DecisionAnswer(
      int actor,
      int actors,
      @JsonRawValue String view,
      @JsonRawValue String action,
      @Nullable String fault) {}

  record ViolationsRow(String check, long count, List<ViolationRow> earliest) {}

  record ViolationRow(@Nullable Integer tick, String text) {}

  private final Games games;
  private final Semaphore places = new Semaphore(1 + MOST_WAITING);
  private final Object turn = new Object();

  Reruns(Games games) {
    this.games = games;
  }

  /**
   * The verdict on a file.
   *
   * @param tag the ETag of the file that is meant, unless any will do
   */
  VerifyAnswer verify(Path file, @Nullable String tag) {
    return about(file, tag, replay -> describe(replay, Verifier.verify(replay, games)));
  }

  /** A seat's decision for an actor or, if it made none for that one, its first in the tick. */
  DecisionAnswer decision(Path file, @Nullable String tag, int tick, int seat, int actor) {
    return about(
        file,
        tag,
        replay -> {
          List<Decision> made =
              new Decisions(replay, games)
                  .at(tick, DecisionText.seatCalled(Integer.toString(seat), replay));
          Decision chosen =
              made.stream().filter(each -> each.actor() == actor).findFirst().orElse(made.get(0));
          return new DecisionAnswer(
              chosen.actor(),
              made.size(),
              Protocol.json(chosen.view()),
              Protocol.actionJson(chosen.action()),
              chosen.fault() == null ? null : chosen.fault().name().toLowerCase(Locale.ROOT));
        });
  }

  List<ViolationsRow> violations(Path file, @Nullable String tag, Checks checks) {
    return about(file, tag, replay -> checks.violationsIn(file, MOST_VIOLATIONS)).stream()
        .map(
            found ->
                new ViolationsRow(
                    found.check(),
                    found.count(),
                    found.earliest().stream()
                        .map(
                            row -> new ViolationRow(Violations.tickOf(row), Violations.textOf(row)))
                        .toList()))
        .toList();
  }

  private <T> T about(Path file, @Nullable String tag, IOFunction<Replay, T> work) {
    if (ServedReplays.isLive(file)) {
      throw new ConflictResponse("The match is still being played.");
    }
    return inTurn(
        () -> {
          requireTag(file, tag);
          try (Replay replay = Replay.open(file)) {
            T answer = Uncheck.apply(work, replay);
            requireTag(file, tag);
            return answer;
          } catch (InputException e) {
            // The page knows which file it asked about, and may not know where that is kept.
            throw new InputException(String.valueOf(e.getMessage()).replace(file + ": ", ""), e);
          }
        });
  }

  private static void requireTag(Path file, @Nullable String tag) {
    try {
      if (tag != null && !FileVersion.of(file).hasTag(tag)) {
        throw new ConflictResponse("Another file now has this name. Reload the page to see it.");
      }
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  private static VerifyAnswer describe(Replay replay, Verdict verdict) {
    return new VerifyAnswer(
        verdict.isProven(),
        replay.lastTick(),
        replay.outcome().map(Outcome::unfinished).orElse(true),
        verdict.checks().entrySet().stream()
            .map(check -> describe(check.getKey(), check.getValue()))
            .toList(),
        verdict.unproven().stream()
            .map(claim -> new ClaimRow(claim.name(), claim.detail()))
            .toList());
  }

  private static CheckRow describe(String name, Verdict.Check check) {
    return new CheckRow(name, check.result().name().toLowerCase(Locale.ROOT), check.detail());
  }

  DiffAnswer diff(Path first, Path second) {
    return inTurn(
        () -> {
          try (Replay one = Replay.open(first);
              Replay other = Replay.open(second)) {
            return Diff.between(one, other, games)
                .map(
                    found ->
                        new DiffAnswer(
                            false, found.tick(), found.describe("the first", "the second")))
                .orElse(new DiffAnswer(true, null, null));
          }
        });
  }

  private <T> T inTurn(Supplier<T> work) {
    if (!places.tryAcquire()) {
      throw new ServiceUnavailableResponse(
          "The server has too many replays to check. Try again later.");
    }
    try {
      synchronized (turn) {
        return work.get();
      }
    } finally {
      places.release();
    }
  }
}
