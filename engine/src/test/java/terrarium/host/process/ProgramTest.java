package terrarium.host.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgramTest {
  @Test
  void aCommandIsSplitAsAShellWouldWithNothingExpanded() {
    assertThat(CommandWords.split("run 'a b' \"c \\\" d\" e\\ f $HOME *"))
        .containsExactly("run", "a b", "c \" d", "e f", "$HOME", "*");
  }

  @Test
  void anOpenQuoteIsRefused() {
    assertThatThrownBy(() -> CommandWords.split("run 'a")).hasMessageContaining("not closed");
  }

  @Test
  void aLabelHoldsNoAbsolutePath() {
    assertThat(
            new Program(
                    List.of("/usr/bin/python3", "/home/ann/bot.py", "--data=/srv/x/w.txt"),
                    Path.of(""))
                .label())
        .isEqualTo("python3 bot.py --data=w.txt");
  }

  @Test
  void aProgramThatIsNotThereIsNamed() {
    assertThatThrownBy(() -> Program.parse("no-such-program x", Path.of("")))
        .hasMessageContaining("there is no program no-such-program");
  }
}
