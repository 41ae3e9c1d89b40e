package terrarium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.java.runtime.SharedJvmError;

/** The list of commands, and the options that they all take. */
@Command(
    name = "terrarium",
    description = "Records, checks and plays back programming games.",
    synopsisSubcommandLabel = "COMMAND",
    commandListHeading = "",
    footer = "%nNew here? Try 'terrarium demo'.")
final class RootCommand {
  private static final String GAME_PATH = "--game-path";

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version")
  boolean version;

  @Option(
      names = GAME_PATH,
      paramLabel = "JAR",
      scope = ScopeType.INHERIT,
      description = "A jar that holds more games; may be repeated")
  List<Path> gamePath = new ArrayList<>();

  @Option(
      names = "--force",
      scope = ScopeType.INHERIT,
      description = "Let an output replace a file of another kind")
  boolean force;

  static CommandLine build(Terminal terminal, String[] args) {
    Context context = new Context(terminal, Games.including(gamePathIn(args)), List.of(args));
    reportRefusals(context, args);
    Map<String, Supplier<Object>> commands = commands(context);
    RootCommand options = new RootCommand();
    CommandLine root = new CommandLine(options);
    root.getCommandSpec()
        .version("Terrarium " + Main.class.getPackage().getImplementationVersion());
    // Reading a command's annotations takes time, so only the one that is asked for is read.
    boolean named = args.length > 0 && commands.containsKey(args[0]);
    commands.forEach(
        (name, command) -> {
          if (!named || name.equals(args[0])) {
            root.addSubcommand(name, command.get());
          }
        });
    if (!named) {
      root.addSubcommand(new CompletionCommand());
    }
    root.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, new CommandList());
    root.setOut(new PrintWriter(terminal.out(), true, UTF_8));
    root.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOverwrittenOptionsAllowed(true);
    root.setExecutionStrategy(
        parsed -> {
          if (args.length == 0) {
            root.usage(root.getOut());
            return Status.OK;
          }
          if (options.force) {
            context.outputs().force();
          }
          return execute(context, parsed);
        });
    return root;
  }

  private static int execute(Context context, CommandLine.ParseResult parsed) {
    try {
      return new CommandLine.RunLast().execute(parsed);
    } catch (OutOfMemoryError | SharedJvmError e) {
      String problem = e instanceof SharedJvmError ? e.getMessage() : "memory ran out";
      if (!context.retryApart()) {
        throw new InputException(
            "Terrarium ran out of memory; give it more, as with JAVA_OPTS=-Xmx4g", e);
      }
      context
          .terminal()
          .warn(
              problem
                  + "; starting again with each seat in its own JVM, to find whose fault that is");
      SharedJvmError.reclaim();
      return execute(context, parsed);
    } finally {
      context.endWorkers();
    }
  }

  /** A game that cannot work stops the commands that name it or list it, and no others. */
  private static void reportRefusals(Context context, String[] args) {
    context
        .games()
        .refusals()
        .forEach(
            (game, problem) -> {
              if (Stream.of(args).anyMatch(game::equalsIgnoreCase) || args[0].equals("games")) {
                throw new InputException(problem);
              }
              context.terminal().warn(problem);
            });
  }

  private static Map<String, Supplier<Object>> commands(Context context) {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    context
        .games()
        .services(CommandGroup.class)
        .forEach(group -> commands.putAll(group.commands(context)));
    for (GameCommands tools : context.games().services(GameCommands.class)) {
      if (commands.putIfAbsent(tools.game(), () -> tools.command(context)) != null) {
        context
            .terminal()
            .warn(
                tools.getClass().getName()
                    + " is left out, because there is a command '"
                    + tools.game()
                    + "' already; make its game() return another word");
      }
    }
    return commands;
  }

  /** Games bring their own options, so their jars are needed before the arguments are parsed. */
  private static List<Path> gamePathIn(String[] args) {
    List<Path> jars = new ArrayList<>();
    for (int i = 0; i < args.length; i++) {
      if (args[i].startsWith(GAME_PATH + "=")) {
        jars.add(Path.of(args[i].substring(GAME_PATH.length() + 1)));
      } else if (i > 0 && args[i - 1].equals(GAME_PATH)) {
        jars.add(Path.of(args[i]));
      }
    }
    return jars;
  }
}
