package terrarium.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.export.ReplayCopier;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.files.ScratchFolder;
import terrarium.replay.FileVersion;
import terrarium.replay.Overview;
import terrarium.replay.Replay;

/** Full copies of thin replays, which a browser cannot expand. The latest few are kept on disk. */
final class ExpandedReplayCache implements AutoCloseable {
  private static final int KEPT = 16;

  private record Version(Path file, FileVersion content) {}

  private final Games games;
  private @Nullable ScratchFolder scratch;
  private final Map<Version, Path> copies =
      new LruMap<>(KEPT, (version, copy) -> copy.toFile().delete());

  ExpandedReplayCache(Games games) {
    this.games = games;
  }

  /** The file to send. If a thin one cannot be expanded, it is sent itself, with the reason. */
  Path playable(Path file, Context response) throws IOException {
    try {
      return Overview.read(file).header().thin() ? fullCopyOf(file) : file;
    } catch (InputException e) {
      response.header(
          "Terrarium-Not-Expanded",
          URLEncoder.encode(ServedReplays.explain(e, file), UTF_8).replace("+", "%20"));
      return file;
    }
  }

  private synchronized Path fullCopyOf(Path file) throws IOException {
    Version version = new Version(file, FileVersion.of(file));
    Path copy = copies.get(version);
    if (copy == null) {
      copy = expand(file);
      copies.put(version, copy);
    }
    return copy;
  }

  private Path expand(Path file) throws IOException {
    if (scratch == null || Files.notExists(scratch.path())) {
      scratch = ScratchFolder.create();
    }
    Path copy = Files.createTempFile(scratch.path(), null, Replay.SUFFIX);
    try (Replay replay = Replay.open(file);
        OutputStream out = new BufferedOutputStream(Files.newOutputStream(copy))) {
      new ReplayCopier(replay, games).writeTo(out);
      return copy;
    } catch (IOException | InputException e) {
      Files.delete(copy);
      throw e;
    }
  }

  @Override
  public synchronized void close() {
    if (scratch != null) {
      scratch.close();
    }
  }
}
