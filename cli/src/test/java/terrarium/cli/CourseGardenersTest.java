package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Gardeners as the groups of 2025 wrote them. */
@Timeout(300)
class CourseGardenersTest {
  private static final String NURSERY = "../samples/garden/cottage.csv";

  /** It tries layouts in other processes and on copies, and logs the growth that it expects. */
  private static final String GARDENER =
      """
      import copy, multiprocessing, os, pickle, random, sys
      sys.path.insert(0, os.path.join(os.path.dirname(__file__), "..", ".."))
      from core.engine import Engine
      from core.gardener import Gardener
      from gardeners.group4.search import scatter
      from . import TRIES

      class Gardener4(Gardener):
          def cultivate_garden(self):
              random.seed()
              print("trying", TRIES, random.Random().random())
              with multiprocessing.get_context("$START").Pool(1) as pool:
                  tried = pool.map(scatter, [self.varieties] * TRIES)
              best = max(tried, key=lambda garden: Engine(copy.deepcopy(garden)).run_simulation(20)[-1])
              self.garden.add_plant(self.varieties[0], best.plants[0].position)
              self.garden._used_varieties.discard(id(self.garden.plants.pop().variety))
              self.garden.plants.extend(best.plants)
              print("expects", int(Engine(pickle.loads(pickle.dumps(self.garden))).run_simulation(200)[-1]))
      """;

  private static final String SEARCH =
      """
      import random
      from core.garden import Garden
      from core.point import Position

      def scatter(varieties):
          garden = Garden()
          print("scattering")
          for _ in range(300):
              garden.add_plant(random.choice(varieties), Position(random.uniform(0, 16), random.uniform(0, 10)))
          return garden
      """;

  private static final String HEAD =
      """
      import multiprocessing, time
      from core.gardener import Gardener
      from core.point import Position
      def spin(end):
          while time.time() < end: pass
      class Ours(Gardener):
          def cultivate_garden(self):
      """;

  @TempDir Path folder;

  @BeforeEach
  void needPython() {
    Run.need("python3");
  }

  private Path repository(String start) throws IOException {
    HandIns.folder(
        folder,
        "core/__init__.py",
        "raise ImportError('the course has its own')",
        "core/gardener.py",
        "def cultivate_garden(): abstractmethod");
    return HandIns.folder(
        folder.resolve("gardeners/group4"),
        "gardener.py",
        GARDENER.replace("$START", start).replace("\n", "\r\n"),
        "search.py",
        SEARCH,
        "__init__.py",
        "TRIES = 3");
  }

  private Path doing(String statements) throws IOException {
    return HandIns.folder(folder.resolve("ours"), "gardener.py", HEAD + statements.indent(8));
  }

  private JsonNode play(Object player, String options) {
    return Run.of(
            "run garden --nursery " + NURSERY + " -T 200 --json -p %s -o %s " + options,
            player,
            folder.resolve("r"))
        .json();
  }

  private String notes() {
    return Players.notesOf(folder.resolve("r"), 0);
  }

  private int plants() {
    return Run.of("show %s --tick 1 --json", folder.resolve("r"))
        .json()
        .at("/entities/plant")
        .size();
  }

  @Test
  void itPlaysUnmodifiedAndItsOwnEngineForetellsItsScore() throws IOException {
    JsonNode result = play(repository("fork"), "--rules course -s 1");
    assertThat(result.at("/scores/0").asInt()).as(notes()).isPositive();
    assertThat(notes()).contains("scattering", "expects " + result.at("/scores/0"));
    assertThat(result.at("/seats/0/refusals")).isEmpty();
    assertThat(folder.resolve("gardeners/group4/__pycache__")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"fork", "spawn"})
  @Tag("slow")
  void theSeedDecidesItsGardenAtEveryIsolationAndInAnArchiveOfLooseFiles(String start)
      throws IOException {
    Run.need("bwrap");
    Path player = repository(start);
    play(player, "--rules course -s 1");
    String expected = notes();
    assertThat(expected).contains("expects");
    Path zip = folder.resolve("hand-in.zip");
    try (FileSystem archive = FileSystems.newFileSystem(zip, Map.of("create", "true"))) {
      for (String name : List.of("gardener.py", "search.py", "__init__.py")) {
        Files.copy(player.resolve(name), archive.getPath(name));
      }
    }
    for (Path each : List.of(player, player.resolve("gardener.py"), zip)) {
      for (String level : List.of("process", "sandbox")) {
        play(each, "--rules course -s 1 --isolation " + level);
        assertThat(notes()).as(each + " " + level).isEqualTo(expected);
      }
    }
    play(player, "--rules course -s 2");
    assertThat(notes()).isNotEqualTo(expected);
  }

  @Test
  @Tag("slow")
  void itPlaysInATournamentAndPassesItsCheck() throws IOException {
    Run.need("bwrap");
    Path player = repository("fork");
    Files.writeString(folder.resolve("gardeners/__init__.py"), "");
    Path file =
        Files.writeString(
            folder.resolve("t.yaml"),
            "{game: garden, isolation: sandbox, players: [gardeners/*], params: {rules: course, turns: 50}, seeds: 1..2}");
    Run.of("tournament %s -o %s", file, folder.resolve("results")).succeeded();
    JsonNode players =
        Run.of("standings %s --json", folder.resolve("results")).json().get("players");
    assertThat(players).hasSize(1);
    JsonNode stats = players.get(0);
    assertThat(stats.get("name").asString()).isEqualTo("group4");
    assertThat(stats.get("faults").asInt()).isZero();
    assertThat(stats.get("mean").asDouble()).isPositive();
    Run.of("check-player garden %s", player).succeeded();
    assertThat(Run.of("check-player garden %s", doing("spin(time.time() + 59)")).succeeded().out())
        .contains("It got no score");
  }

  @Test
  @Tag("slow")
  void underTheCoursesRulesItMayUseEveryCoreUntilItsTimeIsUpByTheClock() throws IOException {
    Path player =
        doing(
            """
            with multiprocessing.Pool(4) as pool:
                pool.map(spin, [time.time() + 5.5] * 4)
            self.garden.add_plant(self.varieties[0], Position(1, 1))
            """);
    play(player, "--rules course --cpu-seconds 6");
    assertThat(plants()).isOne();
  }

  @Test
  @Tag("slow")
  void whatItHasPlantedStandsWhenItsTimeRunsOut() throws IOException {
    Path player =
        doing("self.garden.add_plant(self.varieties[0], Position(1, 1))\nspin(time.time() + 59)");
    assertThat(play(player, "--cpu-seconds 2").get("faults").asInt()).isZero();
    assertThat(plants()).isOne();
    assertThat(notes()).contains("give --rules course", "may expect 60 s");
  }

  @Test
  void anUnlimitedStockIs201OfEachAndAPlantThatCheatsIsRefused() throws IOException {
    Path player =
        doing(
            """
            print(len(self.varieties), len({id(each) for each in self.varieties}))
            self.garden.add_plant(self.varieties[0], Position(1, 1)).position.x = float("nan")
            """);
    JsonNode result =
        Run.of(
                "run garden --nursery ../samples/garden/small.csv -T 1 --json -p %s -o %s",
                player, folder.resolve("r"))
            .json();
    assertThat(notes()).contains("603 603");
    assertThat(result.at("/seats/0/refusals").toString()).contains("outside");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          self.garden.add_plant(self.varieties[0], (1, 1)) | AttributeError      | gardener.py", line 8
          import tqdm_absent                                | Install it          | gardener.py", line 8
          return )                                          | SyntaxError         | gardener.py", line 8
          """)
  void aFailureGivesFileLineAndCauseAndNoneOfThisMachinesPaths(
      String statement, String cause, String place) throws IOException {
    assertThat(play(doing(statement), "--rules course").get("faults").asInt()).isOne();
    assertThat(notes())
        .contains(cause, place)
        .doesNotContain(folder.toString(), "runtimes", "importlib");
  }

  @Test
  void aGardenerThatReplacesItsGardenOrOnlyImportsItsClassIsTold() throws IOException {
    Path player = doing("self.garden = type(self.garden)()");
    play(player, "--rules course");
    assertThat(notes()).contains("replaced self.garden");
    Files.move(player.resolve("gardener.py"), player.resolve("real.py"));
    Files.writeString(player.resolve("gardener.py"), "from .real import Ours");
    play(player, "--rules course");
    assertThat(notes()).contains("gardener.py must define one subclass of Gardener, and has none");
  }

  @Test
  void aFolderWithItsOwnWrapperStillPlaysThroughIt() throws IOException {
    Path player = doing("pass");
    Files.writeString(
        player.resolve("main.py"),
        "input(); input(); print('{\"id\": 1, \"action\": {\"placements\": [{\"variety\": 0, \"x\": 1, \"y\": 1}]}}')");
    play(player, "--rules course");
    assertThat(plants()).isOne();
  }

  @Test
  void aFolderOfSeveralGardenersNamesThem() throws IOException {
    repository("fork");
    doing("pass");
    Run.of("run garden -p %s", folder).isRefused("several gardeners", "group4", "ours");
  }

  @Test
  @Tag("conformance")
  void itsCoreMatchesTheCoursesTracesBitForBit() throws Exception {
    Path script =
        Files.writeString(
            folder.resolve("traces.py"),
            """
            import glob, json, os, sys
            sys.path.insert(0, sys.argv[1])
            from core.engine import Engine
            from core.garden import Garden
            from core.micronutrients import Micronutrient as M
            from core.plants.plant_variety import PlantVariety
            from core.plants.species import Species
            from core.point import Position

            for file in glob.glob(sys.argv[2] + "/games/garden/cases/*.json"):
                case = json.load(open(file))
                garden = Garden()
                def asked(place):
                    v = case["varieties"][place["variety"]]
                    gains = {M[name]: gain for name, gain in v["nutrient_coefficients"].items()}
                    return PlantVariety(v["name"], v["radius"], Species[v["species"]], gains), Position(place["x"], place["y"])
                for count, place in enumerate(case["placements"], 1):
                    assert garden.add_plant(*asked(place)), (file, place)
                    assert not any(garden.can_place_plant(*asked(r)) for r in case.get("rejected", []) if r["after"] == count), file
                if "interactions" in case:
                    assert [[garden.plants.index(p) for p in pair] for pair in garden.get_all_interactions()] == case["interactions"], file
                expected = case["expected"]["course"]
                assert Engine(garden).run_simulation(case["turns"]) == expected["growth"], file
                assert [{"size": p.size, **{m.name: p.micronutrient_inventory[m] for m in M}} for p in garden.plants] == expected["final"], file
                print(os.path.basename(file))
            """);
    Path core =
        Path.of("../engine/src/main/resources/terrarium/games/garden/course").toAbsolutePath();
    Run run =
        Run.ofProgram(
            folder,
            List.of(
                "python3",
                "-B",
                script.toString(),
                core.toString(),
                System.getProperty("terrarium.reference")));
    assertThat(run.succeeded().out()).hasLineCount(20);
  }
}
