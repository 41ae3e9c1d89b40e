package terrarium.testkit;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import terrarium.game.Games;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.replay.ReplayWriter;
import terrarium.rerun.Verdict;
import terrarium.rerun.Verifier;
import terrarium.world.Internal;
import terrarium.world.Table;
import terrarium.world.World;

/** Writes a replay again, with valid checksums, but with one tick or the header changed. */
@Internal
public final class Forger {
  private Forger() {}

  public static Path forge(
      Path honest, Path target, UnaryOperator<Header> heading, int tick, Consumer<World> tamperer)
      throws IOException {
    try (Replay replay = Replay.open(honest);
        OutputStream out = Files.newOutputStream(target)) {
      Playback playback = replay.stored();
      World copy = new World(replay.header().schema());
      try (ReplayWriter writer =
          new ReplayWriter(out, heading.apply(replay.header()), copy, 256, NoteSource.NONE)) {
        while (playback.next()) {
          imitate(playback.world(), copy);
          if (copy.tick() == tick) {
            tamperer.accept(copy);
          }
          writer.add();
        }
        writer.finish(null, false);
      }
    }
    return target;
  }

  public static Verdict verify(Path file) {
    try (Replay replay = Replay.open(file)) {
      return Verifier.verify(replay, Games.installed());
    }
  }

  private static void imitate(World original, World copy) {
    copy.begin(original.tick());
    for (Table source : original.tables()) {
      Table table = copy.table(source.kind());
      for (int id = 0; id < source.idLimit(); id++) {
        if (source.has(id)) {
          table.copy(source, id);
        } else {
          table.remove(id);
        }
      }
    }
    original.events().forEach(copy::emit);
  }
}
