package terrarium.cluster;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import terrarium.game.InputException;
import terrarium.tournament.plan.Job;
import terrarium.tournament.run.Snapshot;

/**
 * A tournament's job and files, to be unpacked under any folder of an executor.
 *
 * @param jobLine with {@link #ROOT} in front of every absolute path
 */
record JobBundle(
    String id, String jobLine, String base, List<BundledFile> bundled, List<String> jvmOptions)
    implements Serializable {
  private static final String ROOT = "/@terrarium-bundle@";
  private static final long MAX_BYTES = 512 << 20;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record BundledFile(String path, byte[] content, boolean executable) implements Serializable {}

  static JobBundle of(Snapshot snapshot, List<String> jvmOptions) {
    Job job = snapshot.tournament().job();
    Map<Path, Path> files = new LinkedHashMap<>();
    snapshot.tournament().playerFiles().forEach(file -> files.put(file, snapshot.copyOf(file)));
    job.gameJars().forEach(jar -> files.put(Path.of(jar), Path.of(jar)));
    if (files.values().stream().mapToLong(file -> file.toFile().length()).sum() > MAX_BYTES) {
      throw new InputException(
          "the players' files pass the limit of 512 MiB that can be sent to a cluster");
    }
    return new JobBundle(
        UUID.randomUUID().toString(),
        job.moved(
                ROOT, path -> ROOT + path, job.gameJars().stream().map(jar -> ROOT + jar).toList())
            .line(),
        job.base(),
        files.entrySet().stream().map(file -> pack(file.getKey(), file.getValue())).toList(),
        List.copyOf(jvmOptions));
  }

  private static BundledFile pack(Path place, Path file) {
    try {
      return new BundledFile(place.toString(), Files.readAllBytes(file), Files.isExecutable(file));
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  /** Unpacks the files, and returns the job's line for that place. */
  String unpackUnder(Path root) throws IOException {
    Files.createDirectories(Path.of(root + base));
    for (BundledFile packed : bundled) {
      Path file = Path.of(root + packed.path());
      Files.createDirectories(requireNonNull(file.getParent()));
      Files.write(file, packed.content()).toFile().setExecutable(packed.executable());
    }
    return jobLine.replace(ROOT, root.toString());
  }
}
