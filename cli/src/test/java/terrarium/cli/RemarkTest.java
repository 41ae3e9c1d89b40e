package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RemarkTest {
  private static final Path THIN = FrozenFiles.RELEASE_1.resolve("thin.replay.zst");
  private static final Path FULL = FrozenFiles.ROOT.resolve("lunch.replay.zst");

  @TempDir Path folder;

  @Test
  void remarksTravelThroughCopiesAndChangeNoCheck() {
    for (Path original : List.of(THIN, FULL)) {
      Path once = folder.resolve("once.replay.zst");
      Path twice = folder.resolve("twice.replay.zst");
      Path shared = folder.resolve("shared.replay.zst");
      Run.of(
              "remark %s --tick 9 --text %s --by %s -o %s",
              original, "<b>Zoë</b>\n\033[2Jran", "=ann", once)
          .succeeded();
      Run.of("remark %s --tick 2 --text early --select Person:1 -o %s", once, twice).succeeded();
      Run.of("share %s -o %s", twice, shared).succeeded();

      assertThat(Run.of("info %s --json", shared).json().get("remarks"))
          .hasToString(
              "[{\"by\":\"\",\"entity\":\"person:1\",\"text\":\"early\",\"tick\":2},{\"by\":\"=ann\",\"entity\":\"\",\"text\":\"<b>Zoë</b>\\n\\u001B[2Jran\",\"tick\":9}]");
      assertThat(Run.of("info %s", twice).out())
          .contains("tick 2, person:1: early", "by =ann: <b>Zoë</b>")
          .doesNotContain("\033");
      assertThat(Run.of("verify %s", twice).succeeded().out().replace(twice.toString(), ""))
          .isEqualTo(Run.of("verify %s", original).out().replace(original.toString(), ""));
      Run.of("diff %s %s", original, twice).succeeded();
    }
  }

  @Test
  void aForkIsAnotherMatchAndStartsWithNone() {
    Path remarked = folder.resolve("a.replay.zst");
    Path fork = folder.resolve("b.replay.zst");
    Run.of("remark %s --tick 195 --text late -o %s", THIN, remarked).succeeded();
    Run.of("fork %s --at 190 --seat 1=idle -o %s", remarked, fork).succeeded();
    assertThat(Run.of("info %s --json", fork).json().get("remarks")).isEmpty();
  }

  @Test
  void aRemarkOnWhatIsNotThereIsRefused() throws IOException {
    Path out = folder.resolve("out.replay.zst");
    Run.of("remark %s --tick 99999 --text a -o %s", FULL, out).isRefused("there is no tick 99999");
    Run.of("remark %s --tick 1 --text a --select person:9 -o %s", FULL, out)
        .isRefused("person, monkey, goose");
    Run.of("remark %s --tick 1 --text %s -o %s", FULL, " ", out).isRefused("no text");
    Run.of("remark %s --tick 1 --text %s -o %s", FULL, "a".repeat(2001), out)
        .isRefused("2000 characters");
    Path copy = FrozenFiles.copy(FULL, folder);
    Run.of("remark %s --tick 1 --text a -o %s", copy, copy).isRefused("would replace the input");
    Files.write(copy, Arrays.copyOf(Files.readAllBytes(FULL), (int) Files.size(FULL) - 9));
    Run.of("remark %s --tick 1 --text a -o %s", copy, out).isRefused("repair");
    assertThat(out).doesNotExist();
  }
}
