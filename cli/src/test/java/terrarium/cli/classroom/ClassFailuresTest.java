package terrarium.cli.classroom;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import terrarium.cli.Run;
import terrarium.host.files.Cache;
import terrarium.host.files.PrivateFolder;

/** A failure of the server's own is never a refused hand-in. */
@Tag("slow")
@Timeout(120)
class ClassFailuresTest {
  private static final String PLAYER =
      "import terrarium.games.lunch.*; public class Bot implements LunchPlayer { public LunchAction act(LunchView view) { return null; } } // ";

  @TempDir Path folder;

  private Run handIn(ServedClass room, String version) throws IOException {
    return room.run(
        "ann", "submit %s", Files.writeString(folder.resolve("Bot.java"), PLAYER + version));
  }

  @Test
  void aHandInIsAcceptedThoughTheCacheIsDeletedOrItsWorkerIsKilled() throws Exception {
    try (ServedClass room = ServedClass.start(folder.resolve("class"), "game: lunch\n")) {
      handIn(room, "first").succeeded();

      PrivateFolder.delete(Cache.ofThisUser().folder().resolve("compiled"));
      handIn(room, "second").succeeded();

      ProcessHandle worker =
          ProcessHandle.current()
              .children()
              .filter(child -> child.info().command().orElse("").endsWith("java"))
              .findFirst()
              .orElseThrow();
      CompletableFuture<Run> third =
          CompletableFuture.supplyAsync(() -> Uncheck.get(() -> handIn(room, "third")));
      while (room.as("ann").get("/api/handins").size() < 3) {
        Thread.sleep(5);
      }
      worker.destroyForcibly();
      third.get().succeeded();
    }
  }
}
