package terrarium.tournament.plan;

import java.util.LinkedHashSet;
import java.util.Set;
import terrarium.game.InputException;

/** Collects mistakes, so that one run reports them all. */
public final class Problems {
  private final Set<String> messages = new LinkedHashSet<>();

  public void add(InputException problem) {
    messages.add(String.valueOf(problem.getMessage()));
  }

  public void check(Runnable step) {
    try {
      step.run();
    } catch (InputException e) {
      add(e);
    }
  }

  public void throwAny() {
    if (!messages.isEmpty()) {
      throw new InputException(
          (messages.size() == 1 ? "" : messages.size() + " problems:\n")
              + String.join("\n", messages));
    }
  }
}
