package terrarium.classroom.routes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import terrarium.classroom.ClassFolder;
import terrarium.game.Games;
import terrarium.replay.FileVersion;
import terrarium.server.ListedReplay;

/** What lists say of practice and shared replays. A file is read again only when it has changed. */
final class ReplayListings {
  private final ClassFolder folder;
  private final Games games;
  private final Map<Path, ListedReplay> known = new ConcurrentHashMap<>();

  ReplayListings(ClassFolder folder, Games games) {
    this.folder = folder;
    this.games = games;
  }

  /** Empty if there is no such file. */
  Optional<ListedReplay> of(Path file) {
    try {
      FileVersion version = FileVersion.of(file);
      ListedReplay old = known.get(file);
      if (old != null && old.version().equals(version)) {
        return Optional.of(old);
      }
      ListedReplay fresh = ListedReplay.read(file, version, folder.nameOf(file), games);
      known.keySet().removeIf(Files::notExists);
      known.put(file, fresh);
      return Optional.of(fresh);
    } catch (IOException gone) {
      return Optional.empty();
    }
  }
}
