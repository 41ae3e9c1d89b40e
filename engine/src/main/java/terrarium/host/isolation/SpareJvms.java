package terrarium.host.isolation;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import terrarium.host.process.Launch;

/**
 * Seats' JVMs that are started ahead of need, and have run no player's code. A player gets one once
 * it is seated again after a match, since a single match would only waste it.
 */
public final class SpareJvms implements AutoCloseable {
  private static final int MAX_WAITING = 8;

  private final Map<Launch, ChildJvm> waiting = new HashMap<>();
  private final Set<Launch> finishedOnce = new HashSet<>();

  synchronized ChildJvm take(Launch launch) {
    ChildJvm spare = waiting.remove(launch);
    if (spare != null && !spare.isAlive()) {
      spare.close();
      spare = null;
    }
    if (finishedOnce.contains(launch) && waiting.size() < MAX_WAITING) {
      waiting.put(launch, new ChildJvm(launch));
    }
    return spare == null ? new ChildJvm(launch) : spare;
  }

  synchronized void noteFinished(Launch launch) {
    finishedOnce.add(launch);
  }

  @Override
  public synchronized void close() {
    waiting.values().forEach(ChildJvm::close);
    waiting.clear();
    finishedOnce.clear();
  }
}
