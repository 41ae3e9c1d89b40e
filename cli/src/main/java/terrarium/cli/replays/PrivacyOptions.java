package terrarium.cli.replays;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import terrarium.export.Privacy;
import terrarium.game.InputException;

/** The options that ask for private material in a copy. */
final class PrivacyOptions {
  @Option(
      names = "--keep",
      paramLabel = "NAME",
      split = ",",
      description = "Keep this player's notes, settings, path and code; may be repeated")
  List<String> keep = new ArrayList<>();

  @Option(names = "--keep-all", description = "Keep everyone's")
  boolean keepsAll;

  @Option(
      names = "--hide-code",
      negatable = true,
      description =
          "Actions that are code, such as Ants brains, are left out unless you give --no-hide-code. A copy needs them to be verified")
  @Nullable Boolean hidesCode;

  boolean areGiven() {
    return !keep.isEmpty() || keepsAll || hidesCode != null;
  }

  /** With a group, for its hand-out. */
  Privacy privacy(@Nullable String group) {
    if (keepsAll && Boolean.TRUE.equals(hidesCode)) {
      throw new InputException(
          "--keep-all keeps everyone's code; in place of it and --hide-code, name the players with --keep");
    }
    if (group != null && (keepsAll || !keep.isEmpty())) {
      throw new InputException(
          "--for keeps one group's private material; give it without --keep and --keep-all");
    }
    return new Privacy(
        new TreeSet<>(group == null ? keep : List.of(group)),
        keepsAll,
        !Boolean.FALSE.equals(hidesCode),
        group != null);
  }
}
