package terrarium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terrarium.replay.Header;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.TournamentFolder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code export DIR --format html}, for everyone and for one group. */
class HandOutTest {
  /** Each group's marker starts every text of its own: logs, traces, settings, paths and errors. */
  private static final Map<String, List<String>> TEXTS =
      Map.of(
          "ann",
              List.of(
                  "annsLog", "annsTrace", "annsFirstSetting", "annsSecondSetting", "annsFolder"),
          "ann-3", List.of("thirdsLog", "thirdsTrace", "thirdsSetting", "thirdsFolder"),
          "bob", List.of("bobsLog", "bobsArgument"),
          "broken", List.of("brokensSymbol"),
          "absent", List.of("absentsArgument"));

  @TempDir static Path root;
  private static Path cup;
  @TempDir Path folder;

  @BeforeAll
  static void play() throws IOException {
    for (String owner : List.of("anns", "thirds")) {
      Players.java(
          Files.createDirectory(root.resolve(owner + "Folder")),
          "System.out.println(\"%1$sLog\"); seat.setting(\"key\", \"\"); if (at(view, 2)) throw new Error(\"%1$sTrace\");"
              .formatted(owner),
          "");
    }
    Files.writeString(
        Players.java(Files.createDirectory(root.resolve("broken")), "", ""),
        "import brokensSymbol.Gone; public class Subject implements terrarium.games.lunch.LunchPlayer {}");
    String bob =
        Players.python(
            Files.createDirectory(root.resolve("bob")),
            "print('bobsLog', file=sys.stderr, flush=True)");
    Path file =
        Files.writeString(
            root.resolve("t.yaml"),
            """
            game: lunch
            seeds: 1
            params: {time: 5, family: 2}
            players:
              ann: {player: annsFolder, settings: {key: [annsFirstSetting, annsSecondSetting]}}
              ann-3: {player: thirdsFolder, settings: {key: thirdsSetting}}
              bob: "%s --token bobsArgument"
              broken: ./broken
              absent: "exec:no-such-program absentsArgument"
            """
                .formatted(bob));
    cup = root.resolve("week/cup");
    Run.of("tournament %s -j 1 --skip-broken --isolation shared -o %s", file, cup).succeeded();
    TournamentFolder results = new TournamentFolder(cup);
    Plan.PlannedMatch lost =
        results
            .plan()
            .matches()
            .filter(match -> match.players().containsAll(List.of(0, 3)))
            .findFirst()
            .orElseThrow();
    Files.delete(results.replayOf(lost));
    Files.writeString(results.failureOf(lost), "It was lost: annsTrace bobsLog");
  }

  /** Every file by its name, with replays decompressed. */
  private static Map<String, String> contents(Path site) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> tree = Files.walk(site)) {
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        try (InputStream raw = Files.newInputStream(file);
            InputStream in = file.toString().endsWith(".zst") ? new ZstdInputStream(raw) : raw) {
          contents.put(site.relativize(file).toString(), new String(in.readAllBytes(), UTF_8));
        }
      }
    }
    return contents;
  }

  private static List<String> textsIn(Path site) throws IOException {
    String all = contents(site).toString();
    return TEXTS.values().stream().flatMap(List::stream).filter(all::contains).toList();
  }

  private static JsonNode answer(Path site, String path) {
    return JsonMapper.shared().readTree(site.resolve("api").resolve(path));
  }

  private Path export(Path source, String name, String options) {
    Run.of("export %s --format html -o %s" + options, source, folder.resolve(name)).succeeded();
    return folder.resolve(name);
  }

  @ParameterizedTest
  @CsvSource({"ann, 4", "ann-3, 3", "bob, 2", "broken, 0", "absent, 0"})
  void aHandOutHoldsItsGroupsTextsAndMatchesAndTheWholeStandings(String group, int matches)
      throws IOException {
    Path site = export(cup, "site", " --for " + group);
    assertThat(textsIn(site)).containsExactlyInAnyOrderElementsOf(TEXTS.get(group));
    assertThat(ReplayFolder.list(site)).hasSize(matches);
    assertThat(answer(site, "tournament/rows-0").findValues("replay")).hasSize(matches);
    assertThat(answer(site, "library").get("tournaments")).hasSize(1);
    JsonNode whole = Run.of("standings %s --json", cup).json();
    for (String key : List.of("matches", "missing", "failed", "players", "pairs", "settings")) {
      assertThat(answer(site, "tournament/standings").get(key)).isEqualTo(whole.get(key));
    }
  }

  @Test
  void anExportReplacesAnotherGroupsButNoStrangersReplay() throws IOException {
    export(cup, "reused", " --for ann");
    Path site = export(cup, "reused", " --for broken");
    assertThat(contents(site)).isEqualTo(contents(export(cup, "fresh", " --for broken")));

    Path mine = Files.copy(ReplayFolder.list(cup).get(0), site.resolve("replays/mine.replay.zst"));
    Run.of("export %s --format html -o %s", cup, site).isRefused("it holds other replays");
    assertThat(mine).exists();
  }

  @Test
  void aSiteOfAnEarlierReleaseIsNoSourceAndIsReplacedWhole() throws IOException {
    Path source = folder.resolve("week");
    Path old =
        Files.createDirectories(source.resolve("old/api/tournament")).getParent().getParent();
    Path replay = ReplayFolder.list(cup).get(0);
    Files.copy(replay, source.resolve("new.replay.zst"));
    Files.copy(replay, Files.createDirectory(old.resolve("replays")).resolve("a.replay.zst"));
    Files.writeString(old.resolve("api/replays"), "[{\"replay\": \"a.replay.zst\"}]");
    Files.writeString(old.resolve("api/tournaments"), "[\"\"]");
    Files.writeString(old.resolve("api/tournament/matches-0"), "[]");

    Path fresh = export(source, "fresh", "");

    assertThat(ReplayFolder.list(fresh)).containsExactly(fresh.resolve("replays/new.replay.zst"));
    assertThat(contents(export(source, "week/old", ""))).isEqualTo(contents(fresh));
  }

  @Test
  void aSiteInsideItsSourceHasSubFoldersAndFailuresAndIsTheSameAgain() throws IOException {
    Run.of("share %s -o %s --keep ann,bob", root.resolve("week"), folder).succeeded();
    assertThat(textsIn(folder))
        .contains("annsSecondSetting", "bobsArgument")
        .doesNotContain("thirdsLog");
    Map<String, String> first = contents(export(folder, "site", ""));
    export(folder, "hand-out", " --for bob");
    Path site = export(folder, "site", "");
    assertThat(contents(site)).isEqualTo(first);
    assertThat(answer(site, "library").get("tournaments").toString()).isEqualTo("[\"cup\"]");
    assertThat(answer(site, "tournament/cup/rows-0").findValues("replay")).hasSize(5);
    assertThat(answer(site, "tournament/cup/standings").get("failed").asInt()).isOne();
  }

  @Test
  void aPublicSiteShowsAProgramByItsName() throws IOException {
    Path site = export(cup, "site", "");
    assertThat(textsIn(site)).isEmpty();
    assertThat(ReplayFolder.list(site))
        .flatMap(file -> Overview.read(file).header().seats())
        .extracting(Header.SeatLabel::player)
        .contains("bob");
  }

  @Test
  void aHandOutOfLooseReplaysHasTheGroupsNotesAlone() {
    Path ants = folder.resolve("ants/a.replay.zst");
    Run.of("run ants -p ann=forager,bob=random --rounds 2 -s 1 -o %s", ants).succeeded();
    Run run =
        Run.of("export %s --format html --for ann -o %s", ants.getParent(), folder.resolve("site"));
    assertThat(run.succeeded().err()).contains("with 1 replay");
    try (Replay copy = Replay.open(folder.resolve("site/replays/a.replay.zst"))) {
      assertThat(List.of(copy.hasNotes(0), copy.hasNotes(1))).containsExactly(true, false);
    }
  }

  @Test
  void anUnknownGroupIsToldTheNames() {
    Path site = folder.resolve("site");
    Run.of("export %s --format html --for anne -o %s", cup, site)
        .isRefused("absent, ann, ann-3, bob, broken");
    Run.of("export %s --format csv --for ann -o %s", cup, site).isRefused("--format html");
    assertThat(site).doesNotExist();
  }
}
