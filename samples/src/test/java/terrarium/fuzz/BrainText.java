package terrarium.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import terrarium.game.TextFile;
import terrarium.games.ants.Brain;
import terrarium.samples.ants.AntsPlayers;

/** Reads an ant brain or a macro program, by the ending of its name. */
record BrainText(String name) implements Target {
  @Override
  public List<byte[]> examples(Path scratch) {
    return Stream.of("random", "forager", "raider")
        .map(player -> TextFile.resource(AntsPlayers.class, player + ".macro").text())
        .map(macro -> name.endsWith(".macro") ? macro : Brain.ofMacro(macro).listing())
        .map(text -> text.getBytes(UTF_8))
        .toList();
  }

  @Override
  public void read(byte[] input, Path scratch) {
    Brain brain = Brain.read(new TextFile(name, new String(input, UTF_8)), warning -> {});
    assertThat(Brain.ofAnt(brain.listing()).listing()).isEqualTo(brain.listing());
    assertThat(brain.optimized().states().size()).isBetween(1, brain.states().size());
  }
}
