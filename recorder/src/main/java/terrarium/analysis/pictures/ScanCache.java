package terrarium.analysis.pictures;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import terrarium.analysis.PlayedMatch;
import terrarium.game.InputException;
import terrarium.game.Sha256;
import terrarium.host.files.Cache;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.TournamentFolder;

/**
 * Keeps on disk what a pass over each replay of a folder found. An entry names its replay's size
 * and date, so it is never stale, and can be deleted at any time.
 */
final class ScanCache {
  /** Goes up whenever what a scan finds, or how it is written, changes. */
  private static final int VERSION = 1;

  /** A pass over a replay. */
  interface Scan {
    void write(Replay replay, DataOutput out) throws IOException;
  }

  private final Function<Plan.PlannedMatch, Path> replays;
  private final Path folder;

  ScanCache(TournamentFolder results, Function<Plan.PlannedMatch, Path> replays, Cache cache) {
    this.replays = replays;
    folder =
        cache.entry(
            "pictures", Sha256.of(results.planFile().toAbsolutePath().normalize().toString()));
  }

  Path fileOf(PlayedMatch match) {
    return replays.apply(match.planned());
  }

  /**
   * What a scan writes for a match.
   *
   * @param conditions all that it depends on besides the replay
   * @throws InputException if the replay's ticks cannot be read
   */
  ByteBuffer get(PlayedMatch match, String name, String conditions, Scan scan) {
    File replay = fileOf(match).toFile();
    byte[] stamp =
        Sha256.of(VERSION + " " + replay.length() + " " + replay.lastModified() + " " + conditions)
            .getBytes(UTF_8);
    Path entry = folder.resolve(match.planned().id() + "." + name + ".gz");
    return ByteBuffer.wrap(
        read(entry, stamp).orElseGet(() -> keep(entry, stamp, run(scan, fileOf(match)))));
  }

  /** Why a match could not be scanned, without the path of its file. */
  String explain(InputException error, PlayedMatch match) {
    return String.valueOf(error.getMessage()).replace(fileOf(match) + ": ", "");
  }

  private static Optional<byte[]> read(Path entry, byte[] stamp) {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(entry), 1 << 14)) {
      return Arrays.equals(in.readNBytes(stamp.length), stamp)
          ? Optional.of(in.readAllBytes())
          : Optional.empty();
    } catch (IOException absentOrDamaged) {
      return Optional.empty();
    }
  }

  private static byte[] run(Scan scan, Path file) {
    ByteArrayOutputStream found = new ByteArrayOutputStream();
    try (Replay replay = Replay.open(file)) {
      scan.write(replay, new DataOutputStream(found));
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
    return found.toByteArray();
  }

  private static byte[] keep(Path entry, byte[] stamp, byte[] found) {
    try {
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      try (OutputStream out = new GZIPOutputStream(packed)) {
        out.write(stamp);
        out.write(found);
      }
      OutputFile.write(entry, packed.toByteArray());
    } catch (IOException ignored) {
      // Without a cache the pictures are only slower.
    }
    return found;
  }
}
