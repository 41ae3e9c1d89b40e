package terrarium.cli.replays;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import terrarium.cli.CommandGroup;
import terrarium.cli.Context;

/** Lists the commands of this package. */
public final class ReplayCommands implements CommandGroup {
  @Override
  public Map<String, Supplier<Object>> commands(Context context) {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("info", () -> new InfoCommand(context));
    commands.put("show", () -> new ShowCommand(context));
    commands.put("logs", () -> new LogsCommand(context));
    commands.put("view", () -> new ViewCommand(context));
    commands.put("verify", () -> new VerifyCommand(context));
    commands.put("diff", () -> new DiffCommand(context));
    commands.put("repair", () -> new RepairCommand(context));
    commands.put("remark", () -> new RemarkCommand(context));
    commands.put("share", () -> new ShareCommand(context));
    commands.put("export", () -> new ExportCommand(context));
    return commands;
  }
}
