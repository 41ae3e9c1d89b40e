package terrarium.analysis.pictures;

import com.github.luben.zstd.ZstdInputStream;
import com.github.luben.zstd.ZstdOutputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import terrarium.analysis.PlayedMatch;
import terrarium.game.InputException;
import terrarium.game.Sha256;
import terrarium.host.files.Cache;
import terrarium.progress.Progress;
import terrarium.progress.Stage;
import terrarium.replay.FileVersion;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.tournament.plan.Plan;

/**
 * Keeps on disk what a pass over each replay of a folder found, in a file for each subfolder. An
 * entry names its replay's version, so it is never stale, and can be deleted at any time.
 */
public final class ScanCache {
  /** Goes up whenever what a scan finds, or how it is written, changes. */
  private static final int VERSION = 2;

  /** A pass over a replay. */
  interface Scan {
    void write(Replay replay, DataOutput out) throws IOException;
  }

  private final Function<Plan.PlannedMatch, Path> replays;
  private final Supplier<Path> folder;
  private final Progress progress;

  /**
   * Touches no file yet.
   *
   * @param replays the file to scan for a match of the tournament, which may be another's original
   */
  public ScanCache(
      Path tournament, Function<Plan.PlannedMatch, Path> replays, Cache cache, Progress progress) {
    this.replays = replays;
    this.progress = progress;
    folder =
        () ->
            cache.entry(
                "pictures", Sha256.of(VERSION + " " + tournament.toAbsolutePath().normalize()));
  }

  Path fileOf(PlayedMatch match) {
    return replays.apply(match.planned());
  }

  /**
   * Gives a reader what a scan writes for each match, in any order and on any thread.
   *
   * @param conditions all that it depends on besides the replay
   * @param unread is told why a match's ticks cannot be read
   */
  void forEach(
      List<PlayedMatch> matches,
      String name,
      String conditions,
      Scan scan,
      BiConsumer<PlayedMatch, ByteBuffer> reader,
      BiConsumer<PlayedMatch, String> unread) {
    Path kept = folder.get();
    String stamp = Sha256.of(conditions).substring(0, 16);
    try (Stage stage = progress.start("Counting for the " + name, matches.size(), "matches")) {
      matches.stream()
          .collect(Collectors.groupingBy(match -> match.planned().id().substring(0, 2)))
          .entrySet()
          .parallelStream()
          .forEach(
              part -> {
                Path file = kept.resolve(part.getKey() + "." + name + ".zst");
                Map<String, byte[]> before = read(file);
                Map<String, byte[]> now = new HashMap<>();
                for (PlayedMatch match : part.getValue()) {
                  try {
                    String key = keyOf(match, stamp);
                    now.put(
                        key,
                        Objects.requireNonNullElseGet(
                            before.get(key), () -> run(scan, fileOf(match))));
                    reader.accept(match, ByteBuffer.wrap(now.get(key)));
                  } catch (InputException e) {
                    unread.accept(
                        match, String.valueOf(e.getMessage()).replace(fileOf(match) + ": ", ""));
                  }
                  stage.step();
                }
                if (!before.keySet().containsAll(now.keySet())) {
                  write(file, now);
                }
              });
    }
  }

  private String keyOf(PlayedMatch match, String stamp) {
    try {
      return match.planned().id() + FileVersion.of(fileOf(match)).text() + stamp;
    } catch (IOException e) {
      throw InputException.unreadable(fileOf(match), e);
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

  private static Map<String, byte[]> read(Path file) {
    try (InputStream packed = new ZstdInputStream(Files.newInputStream(file))) {
      // Reading to the end checks the checksum, before any of it is believed.
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(packed.readAllBytes()));
      Map<String, byte[]> scans = new HashMap<>();
      while (in.available() > 0) {
        scans.put(in.readUTF(), in.readNBytes(in.readInt()));
      }
      return scans;
    } catch (IOException absentOrDamaged) {
      return Map.of();
    }
  }

  private static void write(Path file, Map<String, byte[]> scans) {
    try (OutputFile target = new OutputFile(file)) {
      try (DataOutputStream out =
          new DataOutputStream(
              new BufferedOutputStream(
                  new ZstdOutputStream(target.stream(), 1).setChecksum(true)))) {
        for (Map.Entry<String, byte[]> scan : scans.entrySet()) {
          out.writeUTF(scan.getKey());
          out.writeInt(scan.getValue().length);
          out.write(scan.getValue());
        }
      }
      target.commit();
    } catch (IOException ignored) {
      // Without a cache the pictures are only slower.
    }
  }
}
