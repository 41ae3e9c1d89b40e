package terrarium.classroom.routes;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.EstimationProbe;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import io.javalin.http.TooManyRequestsResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import terrarium.classroom.Limits;
import terrarium.classroom.store.Account;

/** How often, and how many at once, each group may ask. The instructor has no limit. */
final class RateLimits {
  private static final String PLACE = "place";

  private record Rate(String what, int most, Duration period, Predicate<Context> covers) {
    /** A gradual refill would let a group use twice its limit in the first period. */
    Bucket newBucket() {
      return Bucket.builder()
          .withNanosecondPrecision()
          .addLimit(limit -> limit.capacity(most).refillIntervally(most, period))
          .build();
    }
  }

  private static final List<Rate> RATES =
      List.of(
          new Rate(
              "requests a minute", Limits.REQUESTS_A_MINUTE, Duration.ofMinutes(1), any -> true),
          new Rate(
              "checks of a replay a minute",
              Limits.RERUNS_A_MINUTE,
              Duration.ofMinutes(1),
              context -> context.path().matches("/api/(verify|diff)/*")),
          new Rate(
              "uploads an hour",
              Limits.UPLOADS_AN_HOUR,
              Duration.ofHours(1),
              context -> !isRead(context) && context.path().matches("/api/(handins|shares)/*")),
          new Rate(
              "zips of a round an hour",
              Limits.ROUND_ZIPS_AN_HOUR,
              Duration.ofHours(1),
              context -> context.path().matches("/api/rounds/[^/]+/results\\.zip/*")),
          // Handing in stays possible, whatever else a group has done.
          new Rate(
              "changes an hour",
              Limits.WRITES_AN_HOUR,
              Duration.ofHours(1),
              context -> !isRead(context) && !context.path().equals("/api/handins")));

  private record Use(String group, Rate rate) {}

  private final Map<Use, Bucket> buckets = new HashMap<>();
  private final Map<String, Semaphore> places = new HashMap<>();

  static boolean isRead(Context context) {
    return context.method().equals(HandlerType.GET) || context.method().equals(HandlerType.HEAD);
  }

  synchronized void admit(Account account, Context context) {
    if (account.isInstructor()) {
      return;
    }
    List<Bucket> counted = new ArrayList<>();
    for (Rate rate : RATES.stream().filter(each -> each.covers().test(context)).toList()) {
      Bucket bucket =
          buckets.computeIfAbsent(new Use(account.name(), rate), unseen -> rate.newBucket());
      EstimationProbe probe = bucket.estimateAbilityToConsume(1);
      if (!probe.canBeConsumed()) {
        long seconds = 1 + Duration.ofNanos(probe.getNanosToWaitForRefill()).toSeconds();
        context.header(Header.RETRY_AFTER, Long.toString(seconds));
        throw new TooManyRequestsResponse(
            "Your group has reached the limit of "
                + rate.most()
                + " "
                + rate.what()
                + ". Try again in "
                + seconds
                + " s.");
      }
      counted.add(bucket);
    }
    Semaphore own =
        places.computeIfAbsent(account.name(), unseen -> new Semaphore(Limits.REQUESTS_AT_ONCE));
    if (!own.tryAcquire()) {
      throw new TooManyRequestsResponse(
          "Your group has reached the limit of " + Limits.REQUESTS_AT_ONCE + " requests at once.");
    }
    context.attribute(PLACE, own);
    counted.forEach(bucket -> bucket.tryConsume(1));
  }

  /** Call it when a request has been answered. */
  static void release(Context context) {
    Optional.ofNullable(context.<Semaphore>attribute(PLACE)).ifPresent(Semaphore::release);
  }
}
