package terrarium.cli.classroom;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import terrarium.cli.CommandGroup;
import terrarium.cli.Context;

/** Lists the commands of this package. */
public final class ClassCommands implements CommandGroup {
  @Command(
      description = "Run a class on one machine, or take part in one",
      synopsisSubcommandLabel = "COMMAND",
      footer = "%nGroups hand in with 'terrarium submit'.")
  private static final class Parent {}

  @Override
  public Map<String, Supplier<Object>> commands(Context context) {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put(
        "class",
        () ->
            new CommandLine(new Parent())
                .addSubcommand("init", new InitCommand(context))
                .addSubcommand("key", new KeyCommand(context))
                .addSubcommand("remove", new RemoveCommand(context))
                .addSubcommand("serve", new ServeCommand(context))
                .addSubcommand("backup", new BackupCommand(context))
                .addSubcommand("round", new RoundCommand(context))
                .addSubcommand("recheck", new RecheckCommand(context))
                .addSubcommand("status", new StatusCommand(context))
                .addSubcommand("activate", new ActivateCommand(context))
                .addSubcommand("withdraw", new WithdrawCommand(context))
                .addSubcommand("practise", new PractiseCommand(context), "practice")
                .addSubcommand("share", new UploadReplayCommand(context))
                .addSubcommand("remark", new PostRemarkCommand(context))
                .addSubcommand("download", new DownloadCommand(context)));
    commands.put("submit", () -> new SubmitCommand(context));
    return commands;
  }
}
