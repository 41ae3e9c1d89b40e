package terrarium.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import terrarium.host.process.CommandWords;
import terrarium.host.process.Program;

class PlayerSpecTest {
  @Test
  void listsHoldNamesAndLiteralCommas() {
    assertThat(PlayerSpec.parseAll(List.of("ann=./a, idle", "exec:bot --at=1\\,2")))
        .containsExactly(
            new PlayerSpec("ann", "./a"),
            new PlayerSpec("", "idle"),
            new PlayerSpec("", "exec:bot --at=1,2"));
  }

  @Test
  void aCommandIsSplitAsAShellWouldButNothingIsExpanded() {
    assertThat(CommandWords.split("bot 'a b'c \"d \\\" $HOME\" e\\ f '' *;"))
        .containsExactly("bot", "a bc", "d \" $HOME", "e f", "", "*;");
  }

  @Test
  void aLabelHoldsNoAbsolutePath() {
    assertThat(
            new Program(
                    List.of("/usr/bin/python3", "/home/ann/bot.py", "--data=/tmp/x"), Path.of(""))
                .label())
        .isEqualTo("python3 bot.py --data=x");
  }
}
