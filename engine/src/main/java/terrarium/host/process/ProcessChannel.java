package terrarium.host.process;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import terrarium.game.TimeLimits;
import terrarium.host.clock.LentTime;
import terrarium.host.clock.TimeBank;
import terrarium.match.Fault;
import terrarium.match.LogStream;
import terrarium.match.TimeUsed;
import terrarium.player.Seat;
import terrarium.world.FaultCause;

/** Lines to and from a player's process, under a time bank. Its standard error is its log. */
final class ProcessChannel implements TimeBank.Meter {
  private static final long POLL_MILLIS = 2;
  private static final long SLOW_POLL_MILLIS = 25;
  private static final int QUICK_POLLS = 5;

  /** How many polls a player may sleep through before a line that may never come is given up. */
  private static final int BRIEF_POLLS = 150;

  private static final long FAREWELL_MILLIS = 100;
  private static final int MAX_UNREAD_BYTES = 2 * LookAhead.MAX_ANSWER_BYTES;

  private final ProcessTree processes;
  private final Process process;
  private final LineWriter requests;
  private final LineReader replies;
  private final LogStream log;
  private final int seatNumber;
  private final DebuggerPrompt debuggerInLog = new DebuggerPrompt();
  private final LentTime lent = new LentTime();
  private TimeBank bank;

  private long said;
  private volatile long awaited;
  private volatile boolean attending;
  private boolean hasListened;
  private volatile boolean isStarting = true;

  private ProcessChannel(ProcessTree processes, Seat seat, TimeLimits limits) {
    this.processes = processes;
    process = processes.root();
    requests = new LineWriter(process.getOutputStream());
    replies = new LineReader(process.getInputStream());
    log = new LogStream(seat);
    seatNumber = seat.number();
    bank = new TimeBank(limits, this);
    seat.setBank(bank::secondsLeft);
  }

  static ProcessChannel start(Launch command, Seat seat, TimeLimits limits) throws Fault {
    try {
      ProcessChannel channel = new ProcessChannel(new ProcessTree(command), seat, limits);
      channel.bank.open();
      return channel;
    } catch (IOException e) {
      if (command.confinement() != null) {
        throw new HostFailure("a sandbox could not be made: " + e.getMessage());
      }
      throw new Fault(FaultCause.FAILED_START, String.valueOf(e.getMessage()));
    }
  }

  /** Sends a line, and starts the player's clock. */
  void say(byte[] line) {
    awaited = ++said;
    attending = true;
    requests.write(line);
    attending = false;
  }

  /**
   * Works out a line that the player has asked for, on its clock, and sends it.
   *
   * @param work is told whether the player has been stopped meanwhile
   */
  void serve(Function<BooleanSupplier, byte[]> work) {
    if (requests.waitingBytes() > MAX_UNREAD_BYTES) {
      processes.stop(
          new Fault(
              FaultCause.EXIT,
              "it left over "
                  + (MAX_UNREAD_BYTES >> 20)
                  + " MiB of look-ahead unread, and was ended; read each answer before asking again"));
    } else {
      requests.stopBlocking();
      requests.write(lent.lend(() -> work.apply(() -> processes.whyStopped() != null)));
    }
  }

  /** Sends the last line, for which the player has fresh time, and closes its input. */
  void sayLast(byte[] line) {
    bank = bank.renewedForTheEnd();
    processes.remember();
    say(line);
    requests.close();
  }

  boolean exitedCleanly() {
    return !process.isAlive() && process.exitValue() == 0;
  }

  boolean startedDebugger() {
    return replies.sawDebugger() || debuggerInLog.wasSeen();
  }

  /** The player's next line, however long its time bank lets it take. */
  String listen() throws Fault {
    return requireNonNull(listen(Integer.MAX_VALUE));
  }

  /** The player's next line, or null if it goes to sleep without one. */
  @Nullable String listenBriefly() throws Fault {
    return listen(BRIEF_POLLS);
  }

  private @Nullable String listen(int patience) throws Fault {
    attending = true;
    try {
      if (!hasListened) {
        hasListened = true;
        processes.requireSetUp();
      }
      for (int asleep = 0, dead = 0, quiet = 0; asleep < patience; ) {
        // A reply ends the wait at once. The polls are for its log, so they slow while that is
        // silent.
        boolean isSlow = quiet > QUICK_POLLS && patience != BRIEF_POLLS && process.isAlive();
        String line = replies.poll(isSlow ? SLOW_POLL_MILLIS : POLL_MILLIS);
        quiet = drainLog() ? 0 : quiet + 1;
        if (startedDebugger()) {
          processes.stop(Fault.ofPythonsDebugger(seatNumber));
        }
        // A child may hold the output open after the player itself has ended.
        if (processes.whyStopped() != null
            || replies.wasFlooded()
            || (line == null && !process.isAlive() && ++dead > BRIEF_POLLS)) {
          throw ending();
        }
        if (line != null) {
          return line;
        }
        asleep += patience == BRIEF_POLLS && !processes.canRun() ? 1 : 0;
      }
      return null;
    } catch (IOException e) {
      throw ending();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Fault(FaultCause.EXIT, "the match was interrupted");
    }
  }

  /** Stops the player's clock. */
  void rest() {
    awaited = 0;
    isStarting = !hasListened;
    attending = false;
    log.endLine();
  }

  /** Tells whether there was anything to log. */
  private boolean drainLog() {
    try {
      InputStream errors = process.getErrorStream();
      int waiting = errors.available();
      if (waiting == 0) {
        return false;
      }
      byte[] printed = errors.readNBytes(waiting);
      log.write(printed);
      for (byte next : printed) {
        debuggerInLog.watch(next);
      }
      return true;
    } catch (IOException endedWithItsLastWords) {
      return false;
    }
  }

  private Fault ending() {
    Fault fault = processes.whyStopped();
    if (replies.wasFlooded()) {
      return new Fault(
          FaultCause.EXIT,
          "it flooded standard output with over 4 MiB, and was ended; print to standard error");
    }
    if (fault != null) {
      return fault;
    }
    String how =
        awaitExit(10 * FAREWELL_MILLIS)
            ? "it exited with status " + process.exitValue()
            : "it closed its standard output";
    drainLog();
    log.endLine();
    return new Fault(
        FaultCause.EXIT,
        how + log.lastLines().stream().map(line -> "\n" + line).collect(joining()));
  }

  private boolean awaitExit(long millis) {
    try {
      return process.waitFor(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** A player whose reply lies waiting while the match attends to another seat is not charged. */
  @Override
  public long decision() {
    return attending || !replies.hasLine() ? awaited : 0;
  }

  /** It says nothing before its first answer, so that is where its start ends. */
  @Override
  public boolean isStarting() {
    return isStarting;
  }

  TimeUsed timeUsed() {
    return bank.used();
  }

  @Override
  public long cpuNanos() {
    return processes.cpuNanos() + lent.cpuNanos();
  }

  @Override
  public boolean canRun() {
    // With a reply waiting, it is the match that is waiting for a core.
    return lent.isWorking() || replies.hasLine() || processes.canRun();
  }

  @Override
  public void stop(FaultCause cause, String message) {
    processes.stop(
        new Fault(
            cause,
            message
                + (cause == FaultCause.HANG
                    ? lent.isWorking() || processes.canRun()
                        ? ". It was still computing; is it in a loop?"
                        : ". Does it flush its output?"
                    : "")));
  }

  /** Closes the player's input, gives it a moment to finish, and ends all that it started. */
  void close() {
    bank.close();
    processes.remember();
    requests.close();
    awaitExit(FAREWELL_MILLIS);
    processes.close();
  }
}
