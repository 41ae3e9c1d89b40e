package terrarium.cli.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import terrarium.classroom.client.PackedPlayer;
import terrarium.cli.Run;
import terrarium.game.Games;

/** What {@code submit} sends. */
@DisabledOnOs(OS.WINDOWS)
class PackedPlayerTest {
  @TempDir Path home;
  @TempDir Path scratch;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(home.resolve(name).getParent());
    return Files.writeString(home.resolve(name), text);
  }

  private PackedPlayer pack(String name) throws IOException {
    return PackedPlayer.of(home.resolve(name).toString(), "lunch", Games.installed(), scratch);
  }

  private void git(String... words) throws Exception {
    Run.need("git");
    Run.ofProgram(home, List.of(words)).succeeded();
  }

  @Test
  void aScriptGoesWithWhatItImportsAndNamesAndNothingElse() throws IOException {
    write(
        "Downloads/bot.py",
        """
        import sys, paths as p, linked  # import diary
        from brain.eyes import (
            near,
        )
        WEIGHTS = open("data/weights.json")
        """);
    write("Downloads/brain/eyes/near.py", "from ..ears import *\n");
    for (String name :
        List.of("paths.py", "brain/__init__.py", "brain/ears.py", "data/weights.json")) {
      write("Downloads/" + name, "");
    }
    for (String name : List.of("taxes.pdf", "diary.py", "brain/old.py", "data/marks.csv")) {
      write("Downloads/" + name, "");
    }
    Files.createSymbolicLink(home.resolve("Downloads/linked.py"), write("private/key.py", ""));

    PackedPlayer packed = pack("Downloads/bot.py");
    assertThat(packed.contents())
        .map(name -> name.replace("Downloads/", ""))
        .containsExactlyInAnyOrder(
            "bot.py",
            "paths.py",
            "brain/__init__.py",
            "brain/ears.py",
            "brain/eyes/near.py",
            "data/weights.json");
    assertThat(packed.leftOut()).containsExactly("linked.py");
    assertThat(pack("Downloads/diary.py").file()).isEqualTo(home.resolve("Downloads/diary.py"));
  }

  @Test
  @Tag("slow")
  void aJavaFileGoesWithTheClassesAndResourcesThatItUses() throws IOException {
    write(
        "Downloads/Bot.java",
        "import terrarium.games.lunch.*; public class Bot implements LunchPlayer { public LunchAction act(LunchView view) { new Book(); return null; } }");
    write(
        "Downloads/Book.java", "class Book { Object o = Book.class.getResource(\"/book.txt\"); }");
    write("Downloads/res/book.txt", "");
    write("Downloads/Homework.java", "class Homework {}");
    write("Downloads/taxes.pdf", "");
    assertThat(pack("Downloads/Bot.java").contents())
        .containsExactly("Downloads/Book.java", "Downloads/Bot.java", "Downloads/res/book.txt");
  }

  @Test
  void aFolderGoesWithoutWhatGitIgnoresOrALinkLeadsOutTo() throws Exception {
    Run.need("git");
    write("bot/main.py", "input()\n");
    write("bot/.gitignore", "runs/\n");
    write("bot/runs/1.csv", "");
    write("bot/token.secret", "");
    write("bot/tracked.secret", "");
    Files.createSymbolicLink(home.resolve("bot/out"), write("private/key", "").getParent());
    Files.createSymbolicLink(home.resolve("bot/key"), home.resolve("private/key"));
    Files.createSymbolicLink(home.resolve("bot/same.txt"), home.resolve("bot/main.py"));
    List<String> all =
        List.of("bot/main.py", "bot/same.txt", "bot/token.secret", "bot/tracked.secret");
    assertThat(pack("bot").contents()).as("outside a repository").isEqualTo(all);

    git("git", "init", "--quiet");
    write(".gitignore", "bot/\n");
    assertThat(pack("bot").contents()).as("in one that ignores the folder").isEqualTo(all);

    write(".gitignore", "*.secret\n");
    git("git", "add", "--force", "bot/tracked.secret");
    PackedPlayer packed = pack("bot");
    assertThat(packed.contents())
        .containsExactly("bot/main.py", "bot/same.txt", "bot/tracked.secret");
    assertThat(packed.leftOut()).containsExactly("key", "out", "runs", "token.secret");
  }

  @Test
  void aFileThatOnlyACommentNamesStaysBehind() throws IOException {
    write("bot/diary.txt", "");
    write("bot/used.txt", "");
    write(
        "bot/me.py",
        """
        '''As in "diary.txt".'''
        open("#"), open("used.txt")  # ask about "diary.txt"
        """);
    write(
        "bot/Me.java",
        """
        /* See "diary.txt". */ class Me { String a = "//", b = "used.txt"; } // "diary.txt"
        """);
    write("bot/me.scm", "(load 'a \";\" \"used.txt\") ; \"diary.txt\"");
    for (String name : List.of("bot/me.py", "bot/Me.java", "bot/me.scm")) {
      assertThat(pack(name).contents()).containsExactly(name, "bot/used.txt");
    }
  }

  @Test
  void anIgnoredFileGoesIfThePlayerImportsItButNotThroughALink() throws Exception {
    git("git", "init", "--quiet");
    write(".gitignore", "tuned.py\nkeys.py\n*.secret\n");
    write("bot/player.py", "import tuned\ninput()\n");
    write("bot/tuned.py", "");
    write("bot/deploy.py", "import keys\n");
    write("bot/keys.py", "");
    Files.createSymbolicLink(home.resolve("bot/alias.txt"), write("bot/a.secret", ""));
    assertThat(pack("bot").contents())
        .containsExactly("bot/deploy.py", "bot/player.py", "bot/tuned.py");
  }
}
