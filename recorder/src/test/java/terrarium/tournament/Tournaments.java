package terrarium.tournament;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import terrarium.game.Games;
import terrarium.game.TextFile;
import terrarium.host.pool.WorkerPool;
import terrarium.tournament.plan.Tournament;

/** Reads tournaments of Ants whose players are tiny brains, and so need no compiling. */
public final class Tournaments {
  private Tournaments() {}

  /** Writes {@code a.ant}, {@code b.ant} and so on, each a different brain. */
  public static void writeBrains(Path folder, int count) throws IOException {
    for (int i = 0; i < count; i++) {
      Files.writeString(
          folder.resolve((char) ('a' + i) + ".ant"),
          "Flip " + (i + 1) + " 1 2\nMove 0 2\nTurn left 0\n");
    }
  }

  public static Tournament read(Path folder, String yaml) {
    return Tournament.read(
        new TextFile("t.yaml", yaml),
        folder,
        new WorkerPool(Games.installed()),
        Tournament.Options.plain(false, null, path -> false, warning -> {}));
  }
}
