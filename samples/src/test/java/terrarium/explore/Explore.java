package terrarium.explore;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectPackage;
import static org.junit.platform.launcher.EngineFilter.includeEngines;

import java.time.Duration;
import java.time.Instant;
import java.util.Random;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs every property with one seed after another. Its arguments: minutes, and the first seed. */
public final class Explore {
  private Explore() {}

  public static void main(String[] args) {
    Instant end = Instant.now().plus(Duration.ofMinutes(Long.parseLong(args[0])));
    long seed = args.length > 1 ? Long.parseLong(args[1]) : new Random().nextInt(1_000_000_000);
    int seeds = 0;
    int failures = 0;
    do {
      TestExecutionSummary summary = runWith(seed);
      System.out.printf("seed %d: %d properties hold%n", seed, summary.getTestsSucceededCount());
      for (TestExecutionSummary.Failure failure : summary.getFailures()) {
        System.out.printf(
            "FAILED: %s; repeat it with: samples/explore 0 %d%n",
            failure.getTestIdentifier().getDisplayName(), seed);
        failures++;
      }
      seeds++;
      seed++;
    } while (Instant.now().isBefore(end));
    System.out.printf("%d seeds, %d failures%n", seeds, failures);
    System.exit(failures == 0 ? 0 : 1);
  }

  private static TestExecutionSummary runWith(long seed) {
    System.setProperty(FreshSeed.PROPERTY, Long.toString(seed));
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(selectPackage("terrarium"))
                .filters(includeEngines("jqwik"))
                .configurationParameter("jqwik.database", "")
                .configurationParameter("jqwik.reporting.onlyfailures", "true")
                .build(),
            listener);
    return listener.getSummary();
  }
}
