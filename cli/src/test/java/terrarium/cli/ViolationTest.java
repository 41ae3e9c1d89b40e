package terrarium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.Arena;
import terrarium.game.Breach;
import terrarium.game.Game;
import terrarium.game.Invariant;
import terrarium.game.Parameter;
import terrarium.game.Rules;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.player.Player;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Schema;
import terrarium.world.Table;
import terrarium.world.World;

public class ViolationTest {
  /** A third party's game whose rules let a counter pass its own limit. */
  public static final class Leaky implements Game<Integer, Integer> {
    private static final Field LEVEL = Field.integer("level");
    private static final Kind TANK = Kind.of("tank", LEVEL);

    interface Plumber extends Player<Integer, Integer> {}

    @Override
    public String name() {
      return "leaky";
    }

    @Override
    public String description() {
      return "A tank that overflows";
    }

    @Override
    public int rulesVersion() {
      return 1;
    }

    @Override
    public List<Parameter> parameters() {
      return List.of(Parameter.integer("flow", 9, 0, 9, "Litres a tick"));
    }

    @Override
    public int seats(Settings settings, int playersListed) {
      return 1;
    }

    @Override
    public Schema schema(Setup setup) {
      return Schema.builder().kinds(TANK).build();
    }

    @Override
    public Class<Plumber> playerType() {
      return Plumber.class;
    }

    @Override
    public Class<Integer> actionType() {
      return Integer.class;
    }

    @Override
    public List<String> report(Setup setup, World last) {
      return List.of();
    }

    @Override
    public Rules start(Arena<Integer, Integer> arena) {
      Table tanks = arena.world().table(TANK);
      tanks.add(0);
      return new Rules() {
        @Override
        public void tick() {
          tanks.column(LEVEL).add(0, arena.setup().settings().number(parameters().get(0)));
        }

        @Override
        public boolean isOver() {
          return arena.world().tick() == 10;
        }
      };
    }

    @Override
    public List<Invariant> invariants(Setup setup, World world) {
      return List.of(
          Invariant.ofState(
              "no-spill",
              "A tank holds 20",
              () -> {
                if (world.table(TANK).column(LEVEL).get(0) > 20) {
                  throw new Breach(world.table(TANK), 0, LEVEL, "is over 20");
                }
              }));
    }
  }

  @TempDir Path folder;
  private Path jar;

  @BeforeEach
  void announceTheGame() throws IOException {
    jar = folder.resolve("leaky.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry("META-INF/services/" + Game.class.getName()));
      out.write(Leaky.class.getName().getBytes(UTF_8));
    }
  }

  @Test
  void aViolationKeepsTheReplayNamesTickAndEntityAndExits1() {
    Run run = Run.of("run leaky --game-path %s -p exec:true -o %s", jar, folder.resolve("r"));
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("tick 3, tank 0, level: is over 20 (invariant no-spill)");
    assertThat(
            Run.of("show %s --json", folder.resolve("r"))
                .json()
                .at("/entities/tank/0/level")
                .asInt())
        .isEqualTo(27);
  }

  @Test
  void huntShrinksAViolation() {
    assertThat(
            Run.of("hunt leaky --game-path %s -p exec:true -o %s", jar, folder.resolve("r")).err())
        .contains("--flow 3");
  }

  @Test
  void aGameThatIsNotInstalledVerifiesOnlyInPart() {
    Run.of("run leaky --flow 1 --game-path %s -p exec:true -o %s", jar, folder.resolve("r"))
        .succeeded();
    assertThat(Run.of("verify %s", folder.resolve("r")).status()).isOne();
    assertThat(Run.of("verify %s --partial", folder.resolve("r")).succeeded().out())
        .contains("not made", "--game-path");
  }
}
