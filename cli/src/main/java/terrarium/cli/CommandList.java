package terrarium.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Help;
import picocli.CommandLine.IHelpSectionRenderer;

/** The commands in {@code terrarium --help}, under the task that each is for. */
final class CommandList implements IHelpSectionRenderer {
  private record Task(String heading, List<String> commands) {}

  private static final List<Task> TASKS =
      List.of(
          new Task("Start here", List.of("demo", "games", "completion")),
          new Task(
              "Write a player", List.of("new-player", "run", "compare", "tune", "hunt", "test")),
          new Task("Study a replay", List.of("view", "info", "show", "logs", "fork", "diff")),
          new Task("Pass replays on", List.of("share", "remark", "export", "verify", "repair")),
          new Task("Rank players", List.of("check-player", "tournament", "standings", "query")),
          new Task("Take or teach a class", List.of("submit", "class")),
          new Task("Make a game", List.of("new-game")));

  private static final int NAME_COLUMNS = 16;

  @Override
  public String render(Help help) {
    Map<String, Help> left = new LinkedHashMap<>(help.subcommands());
    StringBuilder text = new StringBuilder();
    TASKS.forEach(task -> text.append(section(help, task, left)));
    Task others = new Task("A game's own tools", List.copyOf(left.keySet()));
    return text.append(section(help, others, left)).toString();
  }

  private static String section(Help help, Task task, Map<String, Help> left) {
    Help.TextTable table =
        Help.TextTable.forColumns(
            help.colorScheme(),
            new Help.Column(NAME_COLUMNS, 2, Help.Column.Overflow.SPAN),
            new Help.Column(
                help.commandSpec().usageMessage().width() - NAME_COLUMNS,
                0,
                Help.Column.Overflow.WRAP));
    for (String name : task.commands()) {
      Help command = left.remove(name);
      if (command != null) {
        table.addRowValues(
            name, String.join(" ", command.commandSpec().usageMessage().description()).formatted());
      }
    }
    return help.createHeading("%n@|bold %s:|@%n", task.heading()) + table;
  }
}
