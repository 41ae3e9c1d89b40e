package terrarium.rerun;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static terrarium.rerun.Recordings.difference;
import static terrarium.samples.Matches.GAMES;

import com.google.protobuf.Descriptors.FieldDescriptor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Rng;
import terrarium.game.Setup;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchPlayer;
import terrarium.games.lunch.Point;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Remark;
import terrarium.replay.Replay;
import terrarium.replay.v1.Wire;

class EveryFieldTest {
  private final Recordings files;

  EveryFieldTest(@TempDir Path folder) {
    files = new Recordings(folder);
  }

  private static final long SEED = Long.getLong("terrarium.seed", 1);

  /** For each name on the unproven list, the changes that it excuses. */
  private static final Map<String, String> EXCUSED =
      Map.of(
          "seats",
              ".*header.seats\\[.*]\\.((name|player|origin) |settings).*|lunch.header.parent cleared",
          "actions", ".*chunks.ticks.actions .*",
          "faults", ".*events\\[fault].fields\\[cause].labels (extended|removed)",
          "notes", "\\w+\\.notes.*",
          "parent", ".*header.parent.*",
          "inputs", ".*parameters\\[(environment|world|nursery)].value .*",
          "defaults", ".*header.parameters\\[[\\w-]+] removed",
          "settings",
              "garden.header.(seed|parameters\\[(cpu-seconds|varieties)].value) .*"
                  + "|(ants|garden).header.secret_seed .*"
                  + "|slather.header.parameters\\[(sight|idle-turns|pheromone-turns)].value .*");

  /** A fork with faults, refusals, notes and settings. */
  private Path eventfulLunch(boolean thin) throws IOException {
    LunchPlayer clumsy =
        view -> {
          if (view.tick() % 5 == 0) {
            throw new IllegalStateException();
          }
          return view.tick() % 2 == 0 ? LunchAction.EAT : LunchAction.moveTo(new Point(9, 9));
        };
    Game<?, ?> lunch = GAMES.named("lunch");
    Match match =
        Match.start(
            lunch,
            Setup.of(lunch, Map.of("time", "20", "family", "2"), 1, 1),
            List.of(Entrant.of("clumsy", () -> clumsy).withSettings(Map.of("hide", "2"))));
    List<Remark> remarks = List.of(new Remark(3, "Why?", "g4", "person:0"));
    Path parent =
        files.save(match, Header.of(match).asThin(thin).withRemarks(remarks), NoteSource.of(match));
    return thin ? parent : files.fork(parent, 8, "1=cautious");
  }

  private List<Path> honestFiles() throws IOException {

    return List.of(
        eventfulLunch(false),
        eventfulLunch(true),
        files.full("agentworld", "random,random", files.barrenEnvironment()),
        files.full("ants", "random", "rounds=20 world=ants/yard.world"),
        files.full("garden", "random", "turns=5 nursery=garden/small.csv"),
        files.full("slather", "random", "cells=2 max-turns=10"));
  }

  /**
   * One change of each kind to each field, at a place that the seed picks, and to each parameter.
   */
  private static List<FieldChange> changesTo(Wire.Replay honest, Rng random) {
    return FieldChange.allOf(honest).stream()
        .collect(
            groupingBy(
                change -> change.path().replaceAll("(?<!parameters)\\[.*?]", "") + change.how(),
                TreeMap::new,
                toList()))
        .values()
        .stream()
        .map(alike -> alike.get(random.nextInt(alike.size())))
        .toList();
  }

  @Tag("slow")
  @Test
  void aChangeToAnyFieldFailsOrIsOnTheUnprovenList() throws IOException {
    Rng random = new Rng(SEED);
    Path forged = files.newFile();
    Set<FieldDescriptor> changed = new HashSet<>();
    List<String> unexcused = new ArrayList<>();
    for (Path file : honestFiles()) {
      Wire.Replay honest = Messages.read(file);
      assertThat(acceptance(Messages.write(honest, forged))).as("an unchanged copy").isPresent();
      for (FieldChange change : changesTo(honest, random)) {
        changed.add(change.field());
        String what = honest.getHeader().getGame() + change.path() + " " + change.how();
        Optional<Verdict> accepted =
            acceptance(Messages.write((Wire.Replay) change.result().get(), forged));
        // A predictor is not shown: it only says how the states are packed.
        boolean onlyRepacked =
            accepted.isPresent()
                && what.contains(".predictor")
                && difference(file, forged).isEmpty();
        // A remark is a reader's comment, and makes no claim for the match.
        boolean onlyRemarked = what.contains(".header.remarks");
        if (accepted.isPresent()
            && !onlyRepacked
            && !onlyRemarked
            && !isExcused(what, accepted.get())) {
          unexcused.add(what);
        }
      }
    }
    assertThat(unexcused).isEmpty();
    assertThat(changed)
        .containsAll(
            Wire.getDescriptor().getMessageTypes().stream()
                .flatMap(type -> type.getFields().stream())
                .toList());
  }

  private static Optional<Verdict> acceptance(Path file) {
    try (Replay replay = Replay.open(file)) {
      return Optional.of(Verifier.verify(replay, GAMES)).filter(Verdict::isProven);
    } catch (InputException refused) {
      return Optional.empty();
    }
  }

  private static boolean isExcused(String change, Verdict verdict) {
    return verdict.unproven().stream()
        .anyMatch(claim -> change.matches(EXCUSED.getOrDefault(claim.name(), "")));
  }
}
