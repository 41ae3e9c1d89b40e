package terrarium.host.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import terrarium.match.Fault;
import terrarium.world.FaultCause;

/** A player's process and all that it starts. */
public final class ProcessTree {
  /** A sandbox ends with the thread that started it, so all are started by one that lasts. */
  private static final ExecutorService STARTER =
      Executors.newSingleThreadExecutor(
          work -> {
            Thread thread = new Thread(work, "terrarium-starter");
            thread.setDaemon(true);
            return thread;
          });

  private static final int SAMPLES_PER_CENSUS = 20;
  private static final int SAMPLES_PER_CONFINED_CENSUS = 4;
  private static final long GRACE_SECONDS = 2;

  /** A variable that children inherit, so that those whose parent has died can still be found. */
  private final String tag = "TERRARIUM_" + UUID.randomUUID().toString().replace("-", "");

  private final ProcessProbe probe;
  private final Launch launch;
  private final Process root;
  private final Reaper reaper;
  private final Thread atShutdown = new Thread(this::kill);
  private final Set<ProcessHandle> known = ConcurrentHashMap.newKeySet();
  private final AtomicReference<@Nullable Fault> stopped = new AtomicReference<>();
  private int samples;
  private long cpuNanos;
  private boolean wasWorking;

  public ProcessTree(Launch launch) throws IOException {
    this(launch, ProcessProbe.HERE);
  }

  ProcessTree(Launch launch, ProcessProbe probe) throws IOException {
    this.launch = launch;
    this.probe = probe;
    ProcessBuilder builder =
        new ProcessBuilder(launch.command()).directory(launch.folder().toAbsolutePath().toFile());
    builder.environment().put(tag, "1");
    Launch.ENVIRONMENT.forEach(builder.environment()::putIfAbsent);
    reaper = launch.confinement() == null ? Reaper.of(tag) : Reaper.NONE;
    try {
      root = CompletableFuture.supplyAsync(() -> Uncheck.get(builder::start), STARTER).join();
    } catch (CompletionException e) {
      reaper.dismiss();
      throw e.getCause() instanceof UncheckedIOException io
          ? requireNonNull(io.getCause())
          : new IOException(e);
    }
    known.add(root.toHandle());
    reaper.watch(known);
    Shutdown.blockIfBegun();
    Runtime.getRuntime().addShutdownHook(atShutdown);
  }

  public Process root() {
    return root;
  }

  /**
   * Waits until its sandbox, if it has one, is set up. Call it once, before standard error is read.
   */
  void requireSetUp() throws IOException {
    if (launch.confinement() != null) {
      InputStream errors = root.getErrorStream();
      int first = errors.read();
      if (first != '\n' && stopped.get() == null) {
        Shutdown.blockIfBegun();
        throw new HostFailure(
            "a sandbox could not be made: "
                + (first < 0
                    ? "it was ended"
                    : (char) first + new String(errors.readAllBytes(), UTF_8).strip()));
      }
    }
  }

  /** Notes its descendants, which can no longer be asked for once it has ended. */
  void remember() {
    boolean changed = known.removeIf(process -> !process.isAlive());
    for (Deque<ProcessHandle> open = new ArrayDeque<>(known); !open.isEmpty(); ) {
      for (ProcessHandle child : probe.childrenOf(open.pop()).toList()) {
        if (known.add(child)) {
          open.add(child);
          changed = true;
        }
      }
    }
    if (changed) {
      reaper.watch(known);
    }
  }

  /** For the time bank's samples, at which it also holds the processes to their limits. */
  public long cpuNanos() {
    Launch.Confinement limits = launch.confinement();
    boolean isCensus =
        samples++ % (limits == null ? SAMPLES_PER_CENSUS : SAMPLES_PER_CONFINED_CENSUS) == 1;
    if (isCensus) {
      remember();
    }
    ProcessProbe.Usage usage =
        known.stream()
            .map(probe::usageOf)
            .reduce(ProcessProbe.Usage.NONE, ProcessProbe.Usage::plus);
    if (limits != null && isCensus && SandboxMemory.passesLimit(known, limits)) {
      stop(new Fault(FaultCause.OUT_OF_MEMORY, "it ran out of memory; raise --seat-memory"));
    } else if (limits != null && usage.threads() > limits.threads()) {
      stop(
          new Fault(
              FaultCause.EXIT,
              "it passed the limit of " + limits.threads() + " threads and processes"));
    }
    wasWorking =
        probe == ProcessProbe.PORTABLE ? usage.cpuNanos() > cpuNanos : usage.mainThreadCanRun();
    cpuNanos = usage.cpuNanos();
    return cpuNanos;
  }

  /**
   * A wrapper script sleeps while its child works, so before a no it looks for children that are
   * new.
   */
  public boolean canRun() {
    if (wasWorking || probe.anyCanRun(known)) {
      return true;
    }
    Set<ProcessHandle> before = Set.copyOf(known);
    remember();
    return !before.containsAll(known);
  }

  /** Ends them all for a reason, from any thread. The first reason stands. */
  public void stop(Fault reason) {
    stopped.compareAndSet(null, reason);
    kill();
  }

  public @Nullable Fault whyStopped() {
    return stopped.get();
  }

  private synchronized void kill() {
    Set<ProcessHandle> killed = new HashSet<>();
    for (boolean found = true; found; ) {
      probe.carrying(tag, root.toHandle()).forEach(known::add);
      remember();
      List<ProcessHandle> alive = known.stream().filter(killed::add).toList();
      alive.forEach(ProcessHandle::destroyForcibly);
      found = !alive.isEmpty();
    }
  }

  public void close() {
    kill();
    try {
      root.waitFor(GRACE_SECONDS, TimeUnit.SECONDS);
      root.destroyForcibly();
      Runtime.getRuntime().removeShutdownHook(atShutdown);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IllegalStateException ignored) {
      // The JVM is shutting down, and the hook is doing the same work.
    }
    reaper.dismiss();
  }
}
