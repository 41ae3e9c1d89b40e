package terrarium.cli.experiments;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import terrarium.cli.CommandGroup;
import terrarium.cli.Context;
import terrarium.cli.options.PerGameCommand;

/** Lists the commands of this package. */
public final class ExperimentCommands implements CommandGroup {
  @Override
  public Map<String, Supplier<Object>> commands(Context context) {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put(
        "compare",
        () ->
            PerGameCommand.command(
                context,
                "Find out whether a new player is better than an old one",
                game -> new CompareCommand(context, game)));
    commands.put(
        "tune",
        () ->
            PerGameCommand.command(
                context,
                "Search for the best values of a player's settings",
                game -> new TuneCommand(context, game)));
    return commands;
  }
}
