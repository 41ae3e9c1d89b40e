package terrarium.host.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terrarium.host.process.CommandWords;
import terrarium.host.process.Program;

class PlayerFilesTest {
  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    for (String name :
        List.of(
            "team/bot.py",
            "team/lib/maths.py",
            "team/run.log",
            "team/.git/HEAD",
            "team/__pycache__/bot.pyc",
            "team/venv/pyvenv.cfg",
            "data/w.txt")) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), "one\ntwo\n");
    }
  }

  private PlayerFiles filesOf(String command, String... chosen) {
    Program program = new Program(CommandWords.split(command.replace("@", folder + "/")), folder);
    return PlayerFiles.of(
        program.paths(), Stream.of(chosen).map(folder::resolve).toList(), path -> false);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          python3 -u team/bot.py           | bot.py lib/maths.py
          @team/bot.py --fast              | bot.py lib/maths.py
          /opt/x/bin/python @team/bot.py   | bot.py lib/maths.py
          python3 team/bot.py --data=data  | ../data/w.txt bot.py lib/maths.py
          python3 -m team.bot              | data/w.txt team/bot.py team/lib/maths.py
          python3 -m team.bot data/w.txt   | data/w.txt team/bot.py team/lib/maths.py
          """)
  void aProgramHasAllInItsScriptsFolderOrElseInTheOneThatItRunsIn(String command, String names) {
    assertThat(filesOf(command).files().keySet()).containsExactly(names.split(" "));
  }

  @Test
  void chosenFilesStandInForTheFolderButNotForTheScript() {
    assertThat(filesOf("python3 team/bot.py", "data").files().keySet())
        .containsExactly("../data/w.txt", "bot.py");
  }

  @Test
  void lineEndsAndAMoveChangeNoPlayer() throws IOException {
    String before = filesOf("python3 team/bot.py").fingerprint();
    Files.writeString(folder.resolve("team/lib/maths.py"), "one\r\ntwo\r\n");
    Files.move(folder.resolve("team"), folder.resolve("moved"));
    assertThat(filesOf("python3 moved/bot.py").fingerprint()).isEqualTo(before);
  }

  @Test
  void anEditARenamingAnOptionOrAnotherScriptEachChangeIt() throws IOException {
    List<String> hashes = new ArrayList<>();
    Files.writeString(folder.resolve("team/other.py"), "");
    Stream.of("bot.py", "bot.py --fast", "other.py")
        .forEach(words -> hashes.add(filesOf("python3 team/" + words).fingerprint()));
    Files.writeString(folder.resolve("team/lib/maths.py"), "three");
    hashes.add(filesOf("python3 team/bot.py").fingerprint());
    Files.move(folder.resolve("team/lib/maths.py"), folder.resolve("team/lib/sums.py"));
    hashes.add(filesOf("python3 team/bot.py").fingerprint());
    assertThat(hashes).doesNotHaveDuplicates();
  }
}
