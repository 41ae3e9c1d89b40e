package terrarium.server;

import io.javalin.http.ConflictResponse;
import io.javalin.http.ServiceUnavailableResponse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.replay.Outcome;
import terrarium.replay.Replay;
import terrarium.rerun.Diff;
import terrarium.rerun.Verdict;
import terrarium.rerun.Verifier;

/** The answers that play a replay again. They are made one at a time, which bounds their memory. */
final class Reruns {
  /** Each that waits holds one of the server's threads. */
  private static final int MOST_WAITING = 64;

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
  Object verify(Path file, @Nullable String tag) {
    if (ServedReplays.isLive(file)) {
      throw new ConflictResponse("The match is still being played.");
    }
    return inTurn(
        () -> {
          requireTag(file, tag);
          try (Replay replay = Replay.open(file)) {
            Object verdict = describe(replay, Verifier.verify(replay, games));
            requireTag(file, tag);
            return verdict;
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

  private static Object describe(Replay replay, Verdict verdict) {
    return Map.of(
        "proven", verdict.isProven(),
        "ticks", replay.lastTick(),
        "unfinished", replay.outcome().map(Outcome::unfinished).orElse(true),
        "unproven",
            verdict.unproven().stream()
                .map(claim -> Map.of("name", claim.name(), "detail", claim.detail()))
                .toList(),
        "checks",
            verdict.checks().entrySet().stream()
                .map(check -> describe(check.getKey(), check.getValue()))
                .toList());
  }

  private static Object describe(String name, Verdict.Check check) {
    return Map.of(
        "name",
        name,
        "result",
        check.result().name().toLowerCase(Locale.ROOT),
        "detail",
        check.detail());
  }

  Object diff(Path first, Path second) {
    return inTurn(
        () -> {
          try (Replay one = Replay.open(first);
              Replay other = Replay.open(second)) {
            return Diff.between(one, other, games)
                .<Object>map(
                    found ->
                        Map.of(
                            "same",
                            false,
                            "tick",
                            found.tick(),
                            "text",
                            found.describe("the first", "the second")))
                .orElse(Map.of("same", true));
          }
        });
  }

  private Object inTurn(Supplier<Object> work) {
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
