package terrarium.cli.matches;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.PerGameCommand;
import terrarium.export.TextTable;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.world.World;

/** {@code games [GAME]}. */
@Command(description = "List the games, with their parameters, players and invariants")
final class GamesCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "GAME", arity = "0..1", description = "A game to describe in full")
  @Nullable String name;

  GamesCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() {
    if (name == null) {
      TextTable list = new TextTable();
      context.games().all().forEach(game -> list.add(game.name(), game.description()));
      context.terminal().print(list, "");
      context
          .terminal()
          .tell("'terrarium games GAME' lists a game's parameters, players and invariants.");
    } else {
      describe(context.games().named(name));
    }
    return Status.OK;
  }

  private void describe(Game<?, ?> game) {
    context
        .terminal()
        .print(game.name() + " (rules version " + game.rulesVersion() + "): " + game.description());
    section(
        "Parameters",
        game.parameters(),
        parameter ->
            List.of(
                String.join(", ", PerGameCommand.names(parameter)),
                PerGameCommand.describe(parameter)));
    section(
        "Built-in players",
        context.games().builtIns(game),
        player -> List.of(player.name(), player.description()));
    Setup setup = Setup.of(game, Map.of(), 0, 1);
    section(
        "Invariants",
        game.invariants(setup, new World(game.schema(setup))),
        invariant -> List.of(invariant.name(), invariant.description()));
  }

  private <T> void section(String title, List<T> items, Function<T, List<String>> row) {
    TextTable table = new TextTable();
    items.forEach(item -> table.add(row.apply(item)));
    context.terminal().print("\n" + title);
    context.terminal().print(table, "  ");
  }
}
