package terrarium.cli.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static terrarium.cli.FrozenFiles.RELEASE_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import terrarium.cli.FrozenFiles;
import terrarium.cli.Run;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What commands print for programs. The inputs are chosen so that every key has a value. */
final class CommandOutput {
  private static final Path THIN = RELEASE_1.resolve("thin.replay.zst");

  private final Snapshot snapshot;
  private final Path folder;

  private CommandOutput(Snapshot snapshot, Path folder) {
    this.snapshot = snapshot;
    this.folder = folder;
  }

  static void describe(Snapshot snapshot, Path folder) throws IOException {
    CommandOutput output = new CommandOutput(snapshot, folder);
    output.describePlaying();
    output.describeReading();
    output.describeTables();
  }

  private void describePlaying() throws IOException {
    Path played = folder.resolve("played.replay.zst");
    String failing =
        ScriptedProgram.entry(
            folder.resolve("failing"), List.of("\"error\":\"Lost: at bot.py:3\""));
    json("run lunch -T 2 -s 1 --hang-after 30 -p %s,idle -o %s", failing, played);
    json("logs %s", played);
    add("logs --faults --json", Run.of("logs %s --faults --json", played));
    Path remarked = folder.resolve("remarked.replay.zst");
    Run.of("remark %s --tick 1 --text Why? --by g4 -o %s", played, remarked).succeeded();
    json("info %s", remarked);
    Path secret = folder.resolve("secret.replay.zst");
    Path hidden = folder.resolve("hidden.replay.zst");
    Path brain = Files.writeString(folder.resolve("left.ant"), "Turn Left 0\n");
    json("run ants --rounds 1 --secret-seed -p %s -o %s", brain, secret);
    Run.of("share %s --hide-code -o %s", secret, hidden).succeeded();
    json("info %s", hidden);
    json("compare lunch idle random -T 1 -j 1 -o %s", folder.resolve("compared"));
    json(
        "tune lunch -p me=idle --range me.k=1..2 -T 1 --matches 30 -j 1 -o %s",
        folder.resolve("tuned"));
    json("fork %s --at 190 --seat 1=idle -o %s", THIN, folder.resolve("fork.replay.zst"));
    json(
        "hunt lunch -T 1 -f 1 -m 0 -g 0 -p idle --seeds 1..1 --below 1 -o %s",
        folder.resolve("found.replay.zst"));
    Path room = folder.resolve("class");
    add("class init --json", Run.of("class init %s --game lunch --groups a --json", room));
    add("class key --json", Run.of("class key %s b --json", room));
  }

  private void describeReading() throws IOException {
    Path lunch = FrozenFiles.replayOf("lunch");
    json("show %s --tick 1", lunch);
    add("show --as --json", Run.of("show %s --tick 1 --as 0 --json", lunch));
    add("diff DIR DIR --json", Run.of("diff %s %s --json", folder, folder.resolve("compared")));
    add("export --format jsonl", Run.of("export %s --format jsonl --every 50", lunch));
    json("diff %s %s", THIN, THIN);
    for (String name : List.of("fork", "eater")) {
      json("diff %s %s", THIN, RELEASE_1.resolve(name + ".replay.zst"));
    }
    for (String name : List.of("fork", "eater", "violation")) {
      json("info %s", RELEASE_1.resolve(name + ".replay.zst"));
    }
    byte[] half = Arrays.copyOf(Files.readAllBytes(lunch), (int) Files.size(lunch) / 2);
    json("info %s", Files.write(folder.resolve("cut.replay.zst"), half));
    for (String name :
        List.of("release-1/sampled/results", "release-1/round-robin/results", "tournament")) {
      Path results = FrozenFiles.ROOT.resolve(name);
      json("standings %s --against %s", results, results);
    }
  }

  private void describeTables() throws IOException {
    Path replays = folder.resolve("replays");
    Path lunch = FrozenFiles.copy(FrozenFiles.replayOf("lunch"), replays);
    String csv = Run.of("export %s --format csv --every 10000", lunch).succeeded().out();
    snapshot.add("export --format csv", csv.lines().findFirst().orElseThrow());
    for (String table :
        List.of("matches", "seats", "events", "notes", "faults", "actions", "series", "person")) {
      for (JsonNode column :
          Run.of("query %s %s --format json", replays, "DESCRIBE " + table).json()) {
        snapshot.add(
            "table " + table,
            column.get("column_name").asString(),
            column.get("column_type").asString());
      }
    }
    Path tables = folder.resolve("tables");
    Run.of("export %s --format parquet -o %s", replays, tables).succeeded();
    FrozenFiles.namesIn(tables).forEach(name -> snapshot.add("export DIR --format parquet", name));
  }

  private void json(String command, Object... values) {
    add(command.split(" ", 2)[0] + " --json", Run.of(command + " --json", values));
  }

  private void add(String heading, Run run) {
    assertThat(run.out()).as(heading + ": " + run.err()).isNotEmpty();
    snapshot.add(heading, "exit status", Integer.toString(run.status()));
    Stream<String> printed = run.out().startsWith("[\n") ? Stream.of(run.out()) : run.out().lines();
    printed.forEach(value -> snapshot.addKeys(heading, JsonMapper.shared().readTree(value)));
  }
}
