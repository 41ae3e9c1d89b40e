package terrarium.cli.matches;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import terrarium.cli.CommandGroup;
import terrarium.cli.Context;
import terrarium.cli.options.PerGameCommand;

/** Lists the commands of this package. */
public final class MatchCommands implements CommandGroup {
  @Override
  public Map<String, Supplier<Object>> commands(Context context) {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("demo", () -> new DemoCommand(context));
    commands.put("games", () -> new GamesCommand(context));
    commands.put(
        "run",
        () ->
            PerGameCommand.command(
                context, "Play and record one match", game -> new RunCommand(context, game)));
    commands.put("fork", () -> new ForkCommand(context));
    commands.put("test", () -> new TestCommand(context));
    commands.put(
        "hunt",
        () ->
            PerGameCommand.command(
                context,
                "Search for a small match with a fault, a broken invariant or a low score",
                game -> new HuntCommand(context, game)));
    commands.put("new-player", () -> new NewPlayerCommand(context));
    commands.put(
        "check-player",
        () ->
            PerGameCommand.command(
                context,
                "Check that players load, play without faults and repeat",
                game -> new CheckPlayerCommand(context, game)));
    commands.put("new-game", () -> new NewGameCommand(context));
    return commands;
  }
}
