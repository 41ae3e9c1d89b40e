package terrarium.cli.options;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import terrarium.cli.Context;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Parameter;

/** A command with a subcommand for each game, whose options come from the game's parameters. */
public final class PerGameCommand {
  private PerGameCommand() {}

  public static CommandLine command(
      Context context, String description, Function<Game<?, ?>, Object> commandFor) {
    PositionalParamSpec unknown =
        PositionalParamSpec.builder()
            .index("0..*")
            .arity("0..*")
            .type(List.class)
            .auxiliaryTypes(String.class)
            .hidden(true)
            .build();
    Callable<Integer> refuse =
        () -> {
          List<String> words = unknown.getValue();
          throw new InputException(
              (words == null ? "name a game" : "there is no game '" + words.get(0) + "'")
                  + "; choose from "
                  + context.games().all().stream().map(Game::name).collect(joining(", "))
                  + ", or give its jar with --game-path");
        };
    CommandSpec spec = CommandSpec.wrapWithoutInspection(refuse).addPositional(unknown);
    spec.usageMessage()
        .description(description)
        .synopsisSubcommandLabel("GAME")
        .commandListHeading("Games:%n");
    spec.parser().unmatchedOptionsArePositionalParams(true);
    CommandLine parent = new CommandLine(spec);
    for (Game<?, ?> game : context.gamesInQuestion()) {
      CommandSpec child = CommandSpec.forAnnotatedObject(commandFor.apply(game));
      child
          .usageMessage()
          .description(literal(game.description()))
          .sortOptions(false)
          .abbreviateSynopsis(true);
      game.parameters().forEach(parameter -> add(child, option(parameter)));
      game.exports()
          .forEach(
              export ->
                  add(
                      child,
                      OptionSpec.builder("--" + export.option())
                          .type(Path.class)
                          .paramLabel("FILE")
                          .description(literal(export.help()))
                          .build()));
      parent.addSubcommand(game.name(), child);
    }
    return parent;
  }

  /** A game that had an option's name before Terrarium did keeps it. */
  private static void add(CommandSpec command, OptionSpec option) {
    Stream.of(option.names())
        .map(command.optionsMap()::get)
        .filter(Objects::nonNull)
        .distinct()
        .toList()
        .forEach(command::remove);
    command.addOption(option);
  }

  /** The values that the user gave for the game's parameters, as typed. */
  public static Map<String, String> typed(Context context, Game<?, ?> game, CommandSpec spec) {
    Map<String, String> typed = new LinkedHashMap<>();
    for (Parameter parameter : game.parameters()) {
      Object value = spec.findOption("--" + parameter.name()).getValue();
      if (value != null) {
        typed.put(parameter.name(), value.toString());
        if (parameter.type() == Parameter.Type.FILE) {
          context.outputs().reads(Path.of(value.toString()));
        }
      }
    }
    return typed;
  }

  public static String[] names(Parameter parameter) {
    String name = "--" + parameter.name();
    return parameter.flag().isEmpty()
        ? new String[] {name}
        : new String[] {"-" + parameter.flag(), name};
  }

  /** A parameter's help, range and default. */
  public static String describe(Parameter parameter) {
    if (parameter.type() == Parameter.Type.SWITCH || parameter.type() == Parameter.Type.FILE) {
      return parameter.help();
    }
    String fallback =
        parameter.fallback() + (parameter.followsPlayers() ? ", or the number of players" : "");
    return parameter.help()
        + " ("
        + parameter.range()
        + (fallback.isEmpty() ? "" : "; default " + fallback)
        + ")";
  }

  private static OptionSpec option(Parameter parameter) {
    return OptionSpec.builder(names(parameter))
        .type(parameter.type() == Parameter.Type.SWITCH ? Boolean.class : String.class)
        .paramLabel(parameter.type() == Parameter.Type.NUMBER ? "N" : parameter.type().name())
        .description(literal(describe(parameter)))
        .build();
  }

  /** Picocli reads help as a format string. */
  private static String literal(String text) {
    return text.replace("%", "%%");
  }
}
