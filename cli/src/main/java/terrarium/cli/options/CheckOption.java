package terrarium.cli.options;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import terrarium.analysis.sql.Checks;
import terrarium.cli.Context;
import terrarium.export.CommandText;

/** The option that names a user's own rules. */
public final class CheckOption {
  @Option(
      names = "--check",
      paramLabel = "PATH",
      description =
          "A .sql file over the tables of 'query', or a folder of them; each row is a violation. May be repeated")
  List<Path> paths = new ArrayList<>();

  /** For a command that has stored matches. */
  public Checks read(Context context) throws IOException {
    Checks checks = new Checks(paths, context.games());
    context.outputs().reads(checks::files);
    return checks;
  }

  /** For a command that plays one match at a time. */
  public Checks readForOneMatch(Context context) throws IOException {
    Checks checks = read(context);
    checks.warningsForOneMatch().forEach(context.terminal()::warn);
    return checks;
  }

  /** For a command that the user is told to type. */
  public String asTyped() {
    return paths.stream()
        .map(path -> " --check " + CommandText.quote(path.toString()))
        .collect(joining());
  }
}
