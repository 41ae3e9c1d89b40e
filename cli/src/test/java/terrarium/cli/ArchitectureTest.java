package terrarium.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import terrarium.game.Game;
import terrarium.game.Games;

class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("terrarium");

  /** Each layer may use only those before it. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("world"),
          List.of("game", "player"),
          List.of("match"),
          List.of("host"),
          List.of("games"),
          List.of("replay"),
          List.of("play"),
          List.of("rerun"),
          List.of("tournament"),
          List.of("export"),
          List.of("analysis"),
          List.of("check"),
          List.of("testkit", "scaffold"),
          List.of("tools", "experiment"),
          List.of("server"),
          List.of("classroom"),
          List.of("cli"));

  static List<String> games() {
    return Games.installed().all().stream().map(Game::name).toList();
  }

  @Test
  void dataFlowsOneWay() {
    for (int layer = 1; layer < LAYERS.size(); layer++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(LAYERS.subList(0, layer)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(layer, layer + 1)))
          .check(CODE);
    }
    slices().matching("terrarium.games.(*)..").should().notDependOnEachOther().check(CODE);
  }

  /** {@code game} and {@code player} name each other, and both are supported as they stand. */
  @Test
  void noPackagesFormACycle() {
    slices()
        .matching("terrarium.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(resideInAPackage("terrarium.player"), resideInAPackage("terrarium.game"))
        .check(CODE);
  }

  @ParameterizedTest
  @MethodSource("games")
  void onlyAGamesOwnPackagesUseIt(String game) {
    noClasses()
        .that()
        .resideOutsideOfPackage("terrarium.*." + game + "..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("terrarium.*." + game + "..")
        .check(CODE);
  }

  @Test
  void builtInPlayersUseOnlyWhatAnyPlayerCan() {
    noClasses()
        .that()
        .resideInAPackage("terrarium.samples..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "terrarium.world..", "terrarium.match..", "terrarium.host..", "terrarium.replay..")
        .check(CODE);
  }

  @Test
  void gamesReadNoClockAndNoAmbientRandomness() {
    noClasses()
        .that()
        .resideInAnyPackage("terrarium.games..", "terrarium.samples..")
        .should()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(Math.class, "random")
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(Random.class, ThreadLocalRandom.class, SplittableRandom.class)
        .check(CODE);
  }

  private static String[] packages(List<List<String>> layers) {
    return layers.stream()
        .flatMap(List::stream)
        .map(name -> "terrarium." + name + "..")
        .toArray(String[]::new);
  }
}
