package terrarium.cli.tournaments;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import terrarium.cli.CommandGroup;
import terrarium.cli.Context;

/** Lists the commands of this package. */
public final class TournamentCommands implements CommandGroup {
  @Override
  public Map<String, Supplier<Object>> commands(Context context) {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("tournament", () -> new TournamentCommand(context));
    commands.put("standings", () -> new StandingsCommand(context));
    commands.put("query", () -> new QueryCommand(context));
    return commands;
  }
}
