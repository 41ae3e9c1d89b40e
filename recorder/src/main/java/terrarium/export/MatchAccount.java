package terrarium.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.replay.Outcome;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.replay.codec.StateHash;
import terrarium.rerun.Rerun;
import terrarium.world.Event;
import terrarium.world.Schema;
import terrarium.world.World;

/**
 * A match in a few lines, for people who review a change. It is the same however the match is
 * stored, and has nothing private.
 *
 * @param figures by their labels, in order
 * @param timeline the first notable events, and the remarks
 * @param digest of every action and the last state, which tells apart matches that look alike
 */
public record MatchAccount(Map<String, String> figures, List<String> timeline, String digest) {
  private static final int MOST_EVENTS = 100;

  public static MatchAccount of(Replay replay, Games games) {
    Playback playback = Rerun.playback(replay, games);
    World world = playback.world();
    Map<Integer, Map<String, Long>> troubles = new HashMap<>();
    Map<String, Long> events = new TreeMap<>();
    List<String> timeline = new ArrayList<>();
    long digest = 0;
    while (playback.next()) {
      if (world.actions().count() > 0) {
        digest = StateHash.with(digest + world.tick(), world.actions());
      }
      for (Event event : world.events()) {
        boolean isRefusal = event.is(world.schema().refused());
        if (isRefusal || event.is(Schema.FAULT)) {
          troubles
              .computeIfAbsent(event.get(Schema.SEAT), seat -> new TreeMap<>())
              .merge(
                  isRefusal
                      ? "refused: " + event.value(Schema.REASON)
                      : "faults: " + event.value(Schema.CAUSE),
                  isRefusal ? event.get(Schema.COUNT) : 1L,
                  Long::sum);
        } else {
          events.merge(event.kind().name(), 1L, Long::sum);
        }
        if (event.kind().onTimeline() && timeline.size() <= MOST_EVENTS) {
          timeline.add(
              "tick "
                  + world.tick()
                  + ": "
                  + (timeline.size() < MOST_EVENTS ? event : "(and more)"));
        }
      }
    }
    replay.header().remarks().forEach(remark -> timeline.add("remark at " + remark));

    Map<String, String> figures = settingOf(replay);
    for (int number = 0; number < replay.header().seats().size(); number++) {
      String seat = "seat " + number;
      figures.put(seat, replay.header().seats().get(number).name());
      figures.put(
          seat + " score",
          Schema.SCORE.format(
              world.seats().has(number) ? world.seats().value(Schema.SCORE, number) : null));
      troubles
          .getOrDefault(number, Map.of())
          .forEach(
              (kind, count) -> figures.put(seat + " " + kind.replace('_', ' '), count.toString()));
    }
    events.forEach(
        (kind, count) -> figures.put("events: " + kind.replace('_', ' '), count.toString()));
    return new MatchAccount(
        figures, timeline, HexFormat.of().toHexDigits(digest ^ StateHash.of(world)));
  }

  private static Map<String, String> settingOf(Replay replay) {
    Setup setup = replay.header().setup();
    Map<String, String> figures = new LinkedHashMap<>();
    figures.put("game", setup.game() + ", rules version " + setup.rulesVersion());
    figures.put("seed", setup.seed() + (setup.secretSeed() ? ", secret" : ""));
    figures.put(
        "parameters",
        setup.settings().values().entrySet().stream()
            .map(value -> value.getKey() + " " + value.getValue())
            .collect(joining(", ")));
    figures.put("ticks", Integer.toString(replay.lastTick()));
    replay.damage().ifPresent(damage -> figures.put("damage", damage));
    replay
        .outcome()
        .map(Outcome::violation)
        .ifPresent(broken -> figures.put("violation", broken.toString()));
    return figures;
  }

  /** Nothing is aligned, so that a change touches only its own lines. */
  public String text() {
    return Stream.of(
            figures.entrySet().stream().map(figure -> figure.getKey() + " = " + figure.getValue()),
            timeline.stream(),
            Stream.of("digest = " + digest))
        .flatMap(lines -> lines)
        .map(line -> TextTable.printable(line).replace('\n', ' ') + "\n")
        .collect(joining());
  }
}
