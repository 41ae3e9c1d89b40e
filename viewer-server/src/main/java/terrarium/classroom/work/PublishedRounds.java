package terrarium.classroom.work;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import terrarium.classroom.store.HandIn;
import terrarium.classroom.store.Round;
import terrarium.classroom.store.Rounds;
import terrarium.export.Privacy;
import terrarium.game.InputException;
import terrarium.game.Sha256;
import terrarium.replay.Header;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.server.LruMap;
import terrarium.server.PublicTournament;
import terrarium.tournament.run.TournamentFolder;

/**
 * The rounds that groups may see. A group never gets a round's stored replay, nor anything made by
 * playing one again: only a copy without what is private to the others.
 */
public final class PublishedRounds {
  private static final int COPIES_KEPT = 400;

  /** A round, as one publication of it. */
  private record Key(String name, int publication) {}

  private record Published(PublicTournament tournament, Map<String, Integer> versions) {}

  private final ClassResources resources;
  private final Path scratch;
  private final Rounds rounds;
  private final Map<Key, Published> read = new ConcurrentHashMap<>();

  /** Each has a lock, under which it is written. */
  private final Map<Path, Object> copies =
      new LruMap<>(COPIES_KEPT, (copy, lock) -> copy.toFile().delete());

  PublishedRounds(ClassResources resources, Path scratch) {
    this.resources = resources;
    this.scratch = scratch;
    rounds = new Rounds(resources.database());
  }

  public List<PublicTournament> all() {
    return current().stream().map(Published::tournament).toList();
  }

  private List<Published> current() {
    List<Key> keys =
        rounds.all().stream()
            .filter(
                round ->
                    round.state() == Round.State.PUBLISHED
                        && new TournamentFolder(resources.folder().round(round.name())).hasPlan())
            .map(round -> new Key(round.name(), round.publications()))
            .toList();
    read.keySet().retainAll(keys);
    return keys.stream().map(key -> read.computeIfAbsent(key, this::readRound)).toList();
  }

  private Published readRound(Key round) {
    Map<String, Integer> versions = rounds.versionsIn(round.name());
    Path folder = resources.folder().round(round.name());
    return new Published(
        new PublicTournament(folder, resources.folder().nameOf(folder), resources.games()),
        versions);
  }

  private static String playerOf(String seat, Map<String, Integer> versions) {
    Integer version = versions.get(seat);
    return version == null ? seat : HandIn.label(version);
  }

  /** A group's copy of a replay, which is made when it is first asked for. */
  public Optional<Path> copyOf(String replay, String group) {
    return current().stream()
        .flatMap(
            round ->
                round.tournament().originalOf(replay).stream()
                    .map(original -> copyOf(original, group, round)))
        .findFirst();
  }

  private Path copyOf(Path original, String group, Published round) {
    try (Replay replay = Replay.open(original)) {
      List<String> seats = replay.header().seats().stream().map(Header.SeatLabel::name).toList();
      // A group that joined later may have the name of one of the instructor's players.
      String owner = seats.contains(group) && round.versions().containsKey(group) ? group : "";
      Path copy = scratch.resolve(Sha256.of(round.tournament().version() + original + " " + owner));
      synchronized (lockOf(copy)) {
        if (!Files.exists(copy)) {
          try (OutputFile file = new OutputFile(copy)) {
            Privacy.keeping(owner.isEmpty() ? List.of() : List.of(owner))
                .copierOf(replay, resources.games())
                .withHeader(
                    header -> header.withPlayersCalled(name -> playerOf(name, round.versions())))
                .writeTo(file.stream());
            file.commit();
          }
        }
      }
      return copy;
    } catch (InputException e) {
      resources.options().log().accept(String.valueOf(e.getMessage()));
      throw new InputException(
          "This replay cannot be read. The instructor's terminal shows why.", e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private synchronized Object lockOf(Path copy) {
    return copies.computeIfAbsent(copy, unseen -> new Object());
  }
}
