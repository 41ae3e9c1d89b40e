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
import java.util.function.UnaryOperator;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.PlayerSpec;
import terrarium.host.isolation.ValueCodec;
import terrarium.host.pool.WorkerPool;
import terrarium.play.PooledMatches;
import terrarium.play.Roster;
import terrarium.play.Snapshot;
import terrarium.tournament.plan.Tournament;

/**
 * A tournament's players and their files, to be unpacked under any folder of an executor.
 *
 * @param roster encoded, with {@link #ROOT} in front of every absolute path
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record JobBundle(
    String id,
    byte[] roster,
    boolean thin,
    List<String> gameJars,
    List<BundledFile> bundled,
    int workerMemoryMb)
    implements Serializable {
  static final ValueCodec CODEC = new ValueCodec(JobBundle.class.getClassLoader());

  private static final String ROOT = "/@terrarium-bundle@";
  private static final long MAX_BYTES = 512 << 20;

  record BundledFile(String path, byte[] content, boolean executable) implements Serializable {}

  static JobBundle of(Tournament tournament, Snapshot snapshot, WorkerPool model) {
    List<Path> gameJars =
        model.games().jars().stream().map(jar -> jar.toAbsolutePath().normalize()).toList();
    Map<Path, Path> files = new LinkedHashMap<>();
    tournament.players().allFiles().forEach(file -> files.put(file, snapshot.copyOf(file)));
    gameJars.forEach(jar -> files.put(jar, jar));
    if (files.values().stream().mapToLong(file -> file.toFile().length()).sum() > MAX_BYTES) {
      throw new InputException(
          "the players' files pass the limit of 512 MiB that can be sent to a cluster");
    }
    return new JobBundle(
        UUID.randomUUID().toString(),
        CODEC.encode(Roster.class, tournament.players().roster().moved(ROOT, path -> ROOT + path)),
        tournament.thin(),
        gameJars.stream().map(Path::toString).toList(),
        files.entrySet().stream().map(file -> pack(file.getKey(), file.getValue())).toList(),
        model.memoryMb());
  }

  private static BundledFile pack(Path place, Path file) {
    try {
      return new BundledFile(place.toString(), Files.readAllBytes(file), Files.isExecutable(file));
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  /** Unpacks the files, and makes a pool to play them from that place. */
  PooledMatches unpackUnder(Path root) throws IOException {
    Roster sent = requireNonNull(CODEC.decode(Roster.class, roster));
    UnaryOperator<String> here = text -> text.replace(ROOT, root.toString());
    Files.createDirectories(Path.of(here.apply(sent.base())));
    for (BundledFile packed : bundled) {
      Path file = Path.of(root + packed.path());
      Files.createDirectories(requireNonNull(file.getParent()));
      Files.write(file, packed.content()).toFile().setExecutable(packed.executable());
    }
    List<Roster.Entry> players =
        sent.players().stream()
            .map(
                entry ->
                    new Roster.Entry(
                        new PlayerSpec(
                            entry.spec().name(),
                            here.apply(entry.spec().player()),
                            entry.spec().settings()),
                        entry.files()))
            .toList();
    Games games = Games.including(gameJars.stream().map(jar -> Path.of(root + jar)).toList());
    return new PooledMatches(
        new WorkerPool(games, workerMemoryMb, false),
        new Roster(sent.game(), here.apply(sent.base()), root.toString(), sent.options(), players));
  }
}
