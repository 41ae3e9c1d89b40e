package terrarium.cli.matches;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.ResultText;
import terrarium.export.CommandText;
import terrarium.game.Game;
import terrarium.scaffold.PlayerProject;

/** {@code new-player GAME DIR}. */
@Command(description = "Write a small working player to start from")
final class NewPlayerCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(index = "0", paramLabel = "GAME", description = "The game")
  String name = "";

  @Parameters(index = "1", paramLabel = "DIR", description = "A new or empty folder")
  Path folder = Path.of("");

  @Option(
      names = "--language",
      paramLabel = "LANGUAGE",
      description = "java (the default), python, or scheme where the game takes it")
  String language = "java";

  NewPlayerCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    Game<?, ?> game = context.games().named(name);
    Path source =
        new PlayerProject(context.games(), game, folder, context.terminal()::warn)
            .write(language.toLowerCase(Locale.ROOT));
    String player = (folder.getParent() == null ? "./" : "") + folder;
    context.terminal().tell("Your player is " + source + ". Watch it play:");
    context
        .terminal()
        .print(
            ResultText.self()
                + " run "
                + game.name()
                + " -p "
                + CommandText.quote("me=" + player.replace(",", "\\,"))
                + context.games().jars().stream()
                    .map(jar -> " --game-path " + CommandText.quote(jar.toString()))
                    .collect(joining())
                + " --view");
    return Status.OK;
  }
}
