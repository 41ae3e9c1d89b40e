package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HelpTest {
  @Test
  void everyCommandStandsUnderATaskButAGamesOwn() {
    String help = Run.of("--help").succeeded().out();
    String gamesTools = help.substring(help.indexOf("A game's own tools:"));
    assertThat(Pattern.compile("(?m)^  ([a-z-]+) ").matcher(gamesTools).results())
        .extracting(command -> command.group(1))
        .containsExactlyInAnyOrder("ants", "agentworld");
    assertThat(help)
        .contains("95% intervals")
        .containsSubsequence("Write a player:", "  run ", "Study a replay:", "  view ");
  }

  @ParameterizedTest
  @CsvSource({"tou, tournament", "run ga, garden", "run lunch --mo, --monkeys", "class ro, round"})
  void bashCompletesCommandsGamesAndTheirOptions(String typed, String word, @TempDir Path folder)
      throws Exception {
    Run.need("bash");
    Files.writeString(folder.resolve("script"), Run.of("completion").succeeded().out());
    String pressTab =
        "source ./script; COMP_LINE=$0; COMP_WORDS=($0); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
            + " _complete_terrarium; echo ${COMPREPLY[@]}";
    assertThat(Run.ofProgram(folder, List.of("bash", "-c", pressTab, "terrarium " + typed)).out())
        .isEqualToIgnoringWhitespace(word);
  }
}
