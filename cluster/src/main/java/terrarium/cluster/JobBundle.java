package terrarium.cluster;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.tournament.plan.Job;
import terrarium.tournament.plan.Tournament;

/**
 * A tournament's job and files, to be unpacked under any folder of an executor.
 *
 * @param jobLine with {@link #ROOT} in front of every absolute path
 */
record JobBundle(
    String id, String jobLine, String base, List<BundledFile> bundled, int workerMemoryMb)
    implements Serializable {
  private static final String ROOT = "/@terrarium-bundle@";
  private static final long MAX_BYTES = 512 << 20;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record BundledFile(String path, byte[] content, boolean executable) implements Serializable {}

  static JobBundle of(Tournament tournament, int workerMemoryMb) {
    Job job = tournament.job();
    List<Path> files =
        Stream.concat(tournament.playerFiles().stream(), job.gameJars().stream().map(Path::of))
            .toList();
    if (files.stream().mapToLong(file -> file.toFile().length()).sum() > MAX_BYTES) {
      throw new InputException(
          "the players' files pass the limit of 512 MiB that can be sent to a cluster");
    }
    Job moved =
        new Job(
            job.gameJars().stream().map(jar -> ROOT + jar).toList(),
            ROOT + job.base(),
            job.game(),
            job.players().stream()
                .map(spec -> new PlayerSpec(spec.name(), rerooted(spec.player(), files)))
                .toList(),
            job.settings(),
            job.seeds(),
            job.time(),
            job.thin());
    return new JobBundle(
        UUID.randomUUID().toString(),
        moved.line(),
        job.base(),
        files.stream().map(JobBundle::pack).toList(),
        workerMemoryMb);
  }

  /**
   * Moves the absolute paths that lead to shipped files, and not those of programs such as an
   * interpreter.
   */
  private static String rerooted(String player, List<Path> files) {
    if (!Host.isProgram(player)) {
      return Path.of(player).isAbsolute() ? ROOT + player : player;
    }
    return Pattern.compile("(?<=[\\s:='\"])/[^\\s'\"]+")
        .matcher(player)
        .replaceAll(
            path ->
                files.stream()
                        .anyMatch(
                            file ->
                                file.toString()
                                    .startsWith(Path.of(path.group()).normalize().toString()))
                    ? ROOT + "$0"
                    : "$0");
  }

  private static BundledFile pack(Path file) {
    try {
      return new BundledFile(file.toString(), Files.readAllBytes(file), Files.isExecutable(file));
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
