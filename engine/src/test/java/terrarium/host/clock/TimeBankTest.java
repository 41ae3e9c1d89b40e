package terrarium.host.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import terrarium.game.TimeLimits;
import terrarium.world.FaultCause;

class TimeBankTest {
  /** A player whose CPU time grows by the same amount at each look. */
  private static final class Scripted implements TimeBank.Meter {
    final CompletableFuture<String> ending = new CompletableFuture<>();
    final long nanosPerSample;
    final boolean oneDecision;
    long samples;

    Scripted(double secondsPerSample, boolean oneDecision) {
      nanosPerSample = (long) (secondsPerSample * 1e9);
      this.oneDecision = oneDecision;
    }

    @Override
    public long decision() {
      if (++samples == 12) {
        ending.complete("never stopped");
      }
      return oneDecision ? 1 : samples;
    }

    @Override
    public boolean isStarting() {
      return false;
    }

    @Override
    public long cpuNanos() {
      return samples * nanosPerSample;
    }

    @Override
    public boolean canRun() {
      return true;
    }

    @Override
    public void stop(FaultCause cause, String message) {
      ending.complete(cause + " at sample " + samples);
    }
  }

  private static String endingOf(Scripted player, double bankSeconds, double hangSeconds) {
    try (TimeBank bank = new TimeBank(new TimeLimits(bankSeconds, hangSeconds), player)) {
      bank.open();
      return player.ending.join();
    }
  }

  @Test
  void oneLongDecisionIsAHang() {
    assertThat(endingOf(new Scripted(1, true), 60, 2.5)).isEqualTo("HANG at sample 3");
  }

  @Test
  void manyShortDecisionsSpendTheBank() {
    assertThat(endingOf(new Scripted(1, false), 4.5, 2.5)).isEqualTo("TIME_BANK_SPENT at sample 5");
  }

  @Test
  void waitingForACoreCostsNothing() {
    assertThat(endingOf(new Scripted(0, true), 0.01, 0.01)).isEqualTo("never stopped");
  }
}
