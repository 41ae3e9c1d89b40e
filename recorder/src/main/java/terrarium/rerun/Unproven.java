package terrarium.rerun;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Parameter;
import terrarium.game.Settings;
import terrarium.game.Sha256;
import terrarium.replay.Replay;

/**
 * Something that readers show from a replay, and that a re-run cannot prove.
 *
 * @param name one word, under which the manual explains it
 */
public record Unproven(String name, String detail) {
  /** All that is taken on trust in a replay. The game is null if there was no whole re-run. */
  static List<Unproven> in(Replay replay, @Nullable Game<?, ?> game) {
    List<Unproven> all = new ArrayList<>();
    if (game == null) {
      all.add(
          new Unproven("match", "that the rules give these ticks, scores, settings and wording"));
    }
    all.add(
        new Unproven(
            "seats",
            "each seat's name and settings, and who played in it from first tick to last"));
    all.add(
        new Unproven(
            "actions", "who chose each action, and that a player could have sent just that"));
    if (game != null && game.actionsPerActor() == 0) {
      all.add(
          new Unproven("actors", "that an action is for the actor that its seat was asked about"));
    }
    all.add(new Unproven("faults", "that the recorded faults happened, and no others"));
    all.add(
        new Unproven(
            "settings",
            "a seed, its secrecy, a parameter or an input, where another gives the same ticks"));
    Settings settings = replay.header().setup().settings();
    settings
        .files()
        .forEach(
            (name, file) ->
                all.add(
                    new Unproven(
                        "inputs",
                        "that the "
                            + name
                            + " with SHA-256 "
                            + Sha256.of(file.text())
                            + " is "
                            + file.name())));
    for (Parameter parameter : game == null ? List.<Parameter>of() : game.parameters()) {
      if (!settings.has(parameter) && !parameter.fallback().isEmpty()) {
        all.add(
            new Unproven(
                "defaults",
                parameter.name() + " is not stated; the re-run took " + parameter.fallback()));
      }
    }
    if (IntStream.range(0, replay.header().seats().size()).anyMatch(replay::hasNotes)) {
      all.add(new Unproven("notes", "logs, drawings, stack traces and source"));
    }
    if (replay.header().parent() != null) {
      all.add(
          new Unproven(
              "parent",
              "a fork's parent and tick, and any change of player that a fork can inherit"));
    }
    return all;
  }
}
