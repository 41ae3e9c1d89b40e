package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A changed baseline, as its reviewer sees it. */
class ReviewTest {
  @TempDir Path folder;

  private Path play(String name, String options) {
    Path file = folder.resolve(name + ".replay.zst");
    Run.of("run lunch -f 1 -T 80 -m 0 -g 0 -s 1 -o %s " + options, file).succeeded();
    return file;
  }

  private static String text(Path file) {
    return Run.of("export %s --format text", file).succeeded().out();
  }

  @Test
  void theTextIsTheMatchsAloneAndChangesWithAnyAction() throws IOException {
    Path player =
        Players.java(
            folder,
            "seat.log(\"private\"); if (at(view, 2)) return LunchAction.EAT; if (at(view, 3)) throw new Error();",
            "");
    Path file = play("a", "-p me=" + player + " --set me.secret=1");
    assertThat(text(file))
        .startsWith(
            """
            game = lunch, rules version 1
            seed = 1
            parameters = time 80, family 1, monkeys 0, geese 0
            ticks = 80
            seat 0 = me
            seat 0 score = 0
            seat 0 faults: exception = 1
            seat 0 refused: hands empty = 1
            tick 3: Seat 0 had a fault: exception
            digest =\s""")
        .isEqualTo(text(play("b", "--thin -p me=" + player)));
    String walking = text(play("c", "-p me=" + Players.java(folder, "", "")));
    Path pausing = Players.java(folder, "if (at(view, 2)) return null;", "");
    assertThat(text(play("d", "-p me=" + pausing))).isNotEqualTo(walking);
  }

  @Test
  void aFolderIsComparedWithItsCommit() throws Exception {
    Run.need("git");
    for (String name : List.of("kept", "gone", "sub/a|<b>@c")) {
      play("base/" + name, "-p me=idle");
    }
    Run.ofProgram(
            folder,
            List.of(
                "sh",
                "-ec",
                "git init -q; git add .; git -c user.name=t -c user.email=t@example.org commit -qm first"))
        .succeeded();
    Path base = folder.resolve("base");
    Run.of("diff git:HEAD:%s %s", base, base).succeeded();
    Files.move(base.resolve("gone.replay.zst"), base.resolve("new.replay.zst"));
    play("base/sub/a|<b>@c", "-p me=cautious");

    Run markdown = Run.of("diff git:HEAD:%s %s --format markdown", base, base);
    assertThat(markdown.status()).isEqualTo(Status.CHECK_FAILED);
    assertThat(markdown.out())
        .startsWith("**Replays: 1 added, 1 changed, 1 removed, 1 same**\n")
        .contains(
            "### sub/a\\|\\<b\\>@&#8203;c.replay.zst: changed\n\nFirst difference: tick 1",
            "| ticks | 80 | 80 |",
            "| seat 0 score | 0 | **4** |\n| events: finished | none | **1** |",
            "| seat 0 score |  | 0 |")
        .doesNotContain("kept");
    assertThat(Run.of("diff git:HEAD:%s %s", base, base).out())
        .contains("gone.replay.zst: removed", "scores [0] -> [4]");
    assertThat(Run.of("diff git:HEAD:%s %s --json", base, base).out())
        .startsWith(
            "{\"same\":false,\"replays\":[{\"name\":\"gone.replay.zst\",\"status\":\"removed\",");
    Run.of("diff %s %s", base, base.resolve("kept.replay.zst")).isRefused("two folders");
  }
}
