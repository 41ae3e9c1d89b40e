package terrarium.tournament.plan;

import java.util.List;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import terrarium.game.InputException;
import terrarium.game.TextFile;

/** What typing, pasting and saving do to a YAML file. */
public final class TypedYaml {
  /** A quoted value, or else the spaces that lay the file out, as opposed to those in a value. */
  private static final Pattern QUOTED_OR_LAYOUT =
      Pattern.compile(
          "(?m)(\"[^\"\n]*+\"|'[^'\n]*+')|(?:^\\p{Zs}*+-|^|[:,\\[{])\\p{Zs}++|(?<!\\p{Zs})\\p{Zs}++(?=$|[#:,\\]}])");

  private static final Pattern KEY_WITHOUT_SPACE = Pattern.compile(" *[\\w-]+:\\S");

  private TypedYaml() {}

  /**
   * A person's file, with plain spaces for the no-break ones that a web page lays it out with.
   *
   * @throws InputException if anything but a comment is not UTF-8
   */
  public static TextFile cleaned(TextFile typed) {
    TextFile file =
        new TextFile(
            typed.name(),
            QUOTED_OR_LAYOUT
                .matcher(typed.text())
                .replaceAll(
                    part ->
                        part.group(1) == null ? part.group().replaceAll("\\p{Zs}", " ") : "$0"));
    try {
      for (Event event : new Parse(LoadSettings.builder().build()).parseString(file.text())) {
        if (event instanceof ScalarEvent scalar) {
          int line = scalar.getStartMark().map(mark -> mark.getLine() + 1).orElse(1);
          TextFile.requireUtf8(file.name(), line, scalar.getValue());
        }
      }
    } catch (YamlEngineException ignored) {
      // YamlNode.read reports it.
    }
    return file;
  }

  /** The parser notices a colon with no space after it only on a later line. */
  static InputException mistake(TextFile file, MarkedYamlEngineException failure) {
    int line = failure.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1);
    String problem = failure.getProblem();
    if (problem.contains("mapping values") || problem.contains("expected ':'")) {
      List<String> above = file.text().lines().limit(line).toList();
      for (int at = above.size(); at > 0; at--) {
        if (KEY_WITHOUT_SPACE.matcher(above.get(at - 1)).lookingAt()) {
          return InputException.at(
              file.name(), at, "not valid YAML: a key's colon has no space after it; add one");
        }
      }
    }
    return InputException.at(
        file.name(),
        line,
        "not valid YAML: "
            + problem
            + (problem.contains("TAB")
                ? "; use spaces in place of tabs"
                : "; check the indentation, and put quotes round a value with * : or # in it"));
  }
}
