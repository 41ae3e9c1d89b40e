package terrarium.server;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import terrarium.analysis.pictures.ScanCache;
import terrarium.game.Games;
import terrarium.host.files.Cache;
import terrarium.progress.Progress;
import terrarium.tournament.index.ReplayIndex;
import terrarium.tournament.run.TournamentFolder;
import terrarium.tournament.run.TournamentReader;

/**
 * The answers about tournaments at the latest few times, so that a page can finish reading the one
 * that it began.
 */
final class RecentSnapshots {
  private static final int KEPT = 6;

  private record Key(Path folder, String version) {}

  private final ServedReplays served;
  private final ReplayIndex index;
  private final Games games;
  private final Object reading = new Object();

  private final Map<Key, TournamentAnswers> kept = new LruMap<>(KEPT, (key, snapshot) -> {});

  RecentSnapshots(ServedReplays served, ReplayIndex index, Games games) {
    this.index = index;
    this.served = served;
    this.games = games;
  }

  synchronized Optional<TournamentAnswers> find(Path folder, String version) {
    return Optional.ofNullable(kept.get(new Key(folder, version)));
  }

  TournamentAnswers of(Path folder, FolderState state) {
    synchronized (reading) {
      return find(folder, state.version())
          .orElseGet(() -> keep(new Key(folder, state.version()), read(folder, state)));
    }
  }

  private TournamentAnswers read(Path path, FolderState state) {
    TournamentFolder folder = new TournamentFolder(path);
    Progress unseen = new Progress();
    return new TournamentAnswers(
        new TournamentReader(folder, folder.plan(), index, unseen).kept(),
        new ServedMatches(folder, served, state.hasLinks()),
        new ScanCache(path, folder::replayOf, Cache.ofThisUser(), unseen),
        games);
  }

  private synchronized TournamentAnswers keep(Key key, TournamentAnswers snapshot) {
    kept.put(key, snapshot);
    return snapshot;
  }
}
