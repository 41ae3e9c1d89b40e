package terrarium.server;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.tournament.run.TournamentFolder;

/**
 * The latest few snapshots of tournaments, so that a page can finish reading the one that it began.
 */
final class RecentSnapshots {
  private static final int KEPT = 6;

  private record Key(Path folder, String version) {}

  private final ServedReplays served;
  private final Games games;
  private final Object reading = new Object();

  private final Map<Key, TournamentSnapshot> kept = new LruMap<>(KEPT, (key, snapshot) -> {});

  RecentSnapshots(ServedReplays served, Games games) {
    this.served = served;
    this.games = games;
  }

  synchronized Optional<TournamentSnapshot> find(Path folder, String version) {
    return Optional.ofNullable(kept.get(new Key(folder, version)));
  }

  TournamentSnapshot of(Path folder, FolderState state) {
    synchronized (reading) {
      return find(folder, state.version())
          .orElseGet(
              () ->
                  keep(
                      new Key(folder, state.version()),
                      new TournamentSnapshot(
                          new TournamentFolder(folder), state, latestOf(folder), served, games)));
    }
  }

  private synchronized @Nullable TournamentSnapshot latestOf(Path folder) {
    return kept.entrySet().stream()
        .filter(each -> each.getKey().folder().equals(folder))
        .map(Map.Entry::getValue)
        .reduce((earlier, later) -> later)
        .orElse(null);
  }

  private synchronized TournamentSnapshot keep(Key key, TournamentSnapshot snapshot) {
    kept.put(key, snapshot);
    return snapshot;
  }
}
