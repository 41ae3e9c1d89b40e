package terrarium.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.apache.commons.io.function.IOSupplier;
import picocli.CommandLine;
import terrarium.game.InputException;
import terrarium.host.clock.UnstoppablePlayerException;
import terrarium.host.files.Cache;
import terrarium.host.files.FileNames;
import terrarium.host.files.ScratchFolder;
import terrarium.host.process.HostFailure;
import terrarium.progress.Progress;

/** Starts the command that the arguments name, and turns its failure into a line and a status. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    UnstoppablePlayerException.handleWith(Main::exitOver);
    System.exit(runShowingProgress(args));
  }

  // Only Java 22 to 24 have a console without a terminal, and the display leaves its stream open.
  @SuppressWarnings({"SystemConsoleNull", "ClosingStandardOutputStreams"})
  private static int runShowingProgress(String[] args) {
    Progress progress = new Progress();
    try (ProgressDisplay display =
        new ProgressDisplay(progress, System.err, System.console() != null)) {
      display.start();
      return run(
          new Terminal(
              display.around(new FileOutputStream(FileDescriptor.out)), display::tell, progress),
          args);
    }
  }

  /** Ends the JVM, for a problem that leaves it unusable. */
  public static void exitOver(String problem) {
    System.err.println("terrarium: " + problem);
    System.exit(Status.BAD_INPUT);
  }

  static int run(OutputStream out, PrintStream err, String... args) {
    return run(new Terminal(out, err::println, new Progress()), args);
  }

  public static int run(Terminal terminal, String... args) {
    return statusOf(
        () -> {
          CommandLine commands = RootCommand.build(terminal, args);
          commands.setParameterExceptionHandler((problem, unused) -> misused(terminal, problem));
          commands.setExecutionExceptionHandler(
              (problem, unused, parsed) -> failed(terminal, problem));
          return commands.execute(args);
        },
        terminal);
  }

  /** Does a command's work, and tells the terminal why if that fails. */
  public static int statusOf(IOSupplier<Integer> work, Terminal terminal) {
    int status;
    try {
      status = work.get();
    } catch (InputException
        | InvalidPathException
        | HostFailure
        | IOException
        | UncheckedIOException problem) {
      status = failed(terminal, problem);
    } catch (LinkageError problem) {
      status = libraryFailed(terminal, problem);
    }
    try {
      terminal.finish();
    } catch (IOException problem) {
      return status == Status.CANNOT_WRITE ? status : failed(terminal, problem);
    }
    return status;
  }

  private static int misused(Terminal terminal, CommandLine.ParameterException problem) {
    String command = problem.getCommandLine().getCommandSpec().qualifiedName();
    boolean isNoCommand =
        problem instanceof CommandLine.UnmatchedArgumentException unmatched
            && !unmatched.isUnknownOption()
            && command.equals("terrarium");
    terminal.error(
        FileNames.withLocaleFix(String.valueOf(problem.getMessage()))
            + (isNoCommand ? "; an outside game's commands need its --game-path" : "")
            + "; see '"
            + command
            + " --help'");
    return Status.BAD_INPUT;
  }

  private static int failed(Terminal terminal, Exception problem) {
    if (problem instanceof InputException
        || problem instanceof InvalidPathException
        || problem instanceof HostFailure) {
      terminal.error(FileNames.withLocaleFix(String.valueOf(problem.getMessage())));
      return Status.BAD_INPUT;
    }
    if (problem instanceof InterruptedException) {
      terminal.error("interrupted");
      return Status.BAD_INPUT;
    }
    if (!((problem instanceof IOException ? problem : problem.getCause())
        instanceof IOException io)) {
      throw new IllegalStateException("Terrarium or a game has a bug", problem);
    }
    String reason = InputException.reason(io);
    // A reader such as head closes the pipe when it has seen enough, which needs no comment.
    if (!reason.equals("Broken pipe")) {
      terminal.error(
          "cannot write "
              + (io instanceof FileSystemException file ? file.getFile() : "the output")
              + ": "
              + reason
              + fixFor(io));
    }
    return Status.CANNOT_WRITE;
  }

  /**
   * Native libraries are unpacked into the temporary folder, and say little when they cannot be.
   */
  private static int libraryFailed(Terminal terminal, LinkageError problem) {
    try {
      ScratchFolder.requireUsable();
    } catch (IOException cause) {
      return failed(terminal, cause);
    }
    throw problem;
  }

  private static String fixFor(IOException problem) {
    String file =
        problem instanceof FileSystemException named ? String.valueOf(named.getFile()) : "";
    if (file.startsWith(Cache.ofThisUser().folder().toString())) {
      return "; name another cache folder with JAVA_OPTS=-Dterrarium.cache=FOLDER";
    }
    return file.startsWith(Path.of(System.getProperty("java.io.tmpdir"), "terrarium-").toString())
        ? "; name another temporary folder with JAVA_OPTS=-Djava.io.tmpdir=FOLDER"
        : "";
  }
}
