package terrarium.cli.promises;

import static terrarium.cli.promises.FrozenFiles.RELEASE_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import terrarium.cli.Run;
import tools.jackson.databind.json.JsonMapper;

/** The JSON that commands print. The inputs are chosen so that every key has a value somewhere. */
final class JsonPromises {
  private static final Path THIN = RELEASE_1.resolve("thin.replay.zst");
  private static final Path FORK = RELEASE_1.resolve("fork.replay.zst");

  private final Promises promises;

  private JsonPromises(Promises promises) {
    this.promises = promises;
  }

  static void describe(Promises promises, Path folder) throws IOException {
    JsonPromises json = new JsonPromises(promises);
    json.describePlaying(folder);
    json.describeReading(folder);
  }

  private void describePlaying(Path folder) throws IOException {
    Path played = folder.resolve("played.replay.zst");
    String failing =
        ScriptedProgram.entry(
            folder.resolve("failing"), List.of("\"error\":\"Lost: at bot.py:3\""));
    offer(
        "run --json",
        "run lunch -T 2 -s 1 --hang-after 30 -p %s,idle --json -o %s",
        failing,
        played);
    offer("info --json", "info %s --json", played);
    Path remarked = played.resolveSibling("remarked.replay.zst");
    Run.of("remark %s --tick 1 --text Why? --by g4 -o %s", played, remarked).succeeded();
    offer("info --json", "info %s --json", remarked);
    offer(
        "compare --json",
        "compare lunch idle random -T 1 -j 1 --json -o %s",
        folder.resolve("compared"));
    offer(
        "tune --json",
        "tune lunch -p me=idle --range me.k=1..2 -T 1 --matches 30 -j 1 --json -o %s",
        folder.resolve("tuned"));
    offer("logs --json", "logs %s --json", played);
    offer("logs --faults --json", "logs %s --faults --json", played);
    offer(
        "fork --json",
        "fork %s --at 190 --seat 1=idle --json -o %s",
        THIN,
        folder.resolve("fork.replay.zst"));
    offer(
        "hunt --json",
        "hunt lunch -T 1 -f 1 -m 0 -g 0 -p idle --seeds 1..1 --below 1 --json -o %s",
        folder.resolve("found.replay.zst"));
  }

  private void describeReading(Path folder) throws IOException {
    for (String game : FrozenFiles.GAMES) {
      Path replay = FrozenFiles.replayOf(game);
      offer("info --json", "info %s --json", replay);
      offer("show --json, of " + game, "show %s --tick 1 --json", replay);
      offer("export --format jsonl, of " + game, "export %s --format jsonl --every 50", replay);
    }
    for (String name : List.of("fork", "eater", "violation")) {
      offer("info --json", "info %s --json", RELEASE_1.resolve(name + ".replay.zst"));
    }
    Path secret = folder.resolve("secret.replay.zst");
    Path hidden = folder.resolve("hidden.replay.zst");
    Path brain = Files.writeString(folder.resolve("left.ant"), "Turn Left 0\n");
    offer("run --json", "run ants --rounds 1 --secret-seed -p %s --json -o %s", brain, secret);
    Run.of("share %s --hide-code -o %s", secret, hidden).succeeded();
    offer("info --json", "info %s --json", hidden);
    byte[] whole = Files.readAllBytes(FrozenFiles.replayOf("lunch"));
    Path cut = folder.resolve("cut.replay.zst");
    offer(
        "info --json", "info %s --json", Files.write(cut, Arrays.copyOf(whole, whole.length / 2)));
    offer("diff --json", "diff %s %s --json", THIN, THIN);
    offer("diff --json", "diff %s %s --json", THIN, FORK);
    offer("diff --json", "diff %s %s --json", THIN, RELEASE_1.resolve("eater.replay.zst"));
    for (String name : List.of("sampled", "round-robin")) {
      Path results = RELEASE_1.resolve(name + "/results");
      offer("standings --json", "standings %s --json", results);
      offer("standings --against --json", "standings %s --against %s --json", results, results);
    }
    offer("standings --json", "standings %s --json", FrozenFiles.ROOT.resolve("tournament"));
  }

  private void offer(String subject, String command, Object... values) {
    Run run = Run.of(command, values);
    if (run.out().isEmpty()) {
      throw new AssertionError("'" + command + "' printed no JSON: " + run.err());
    }
    promises.offer(subject, "exits " + run.status());
    JsonMapper mapper = JsonMapper.shared();
    Stream<String> printed = run.out().startsWith("[\n") ? Stream.of(run.out()) : run.out().lines();
    printed.forEach(value -> promises.offerKeys(subject, mapper.readTree(value)));
  }
}
