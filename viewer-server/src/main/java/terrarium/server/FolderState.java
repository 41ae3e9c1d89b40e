package terrarium.server;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import terrarium.game.InputException;
import terrarium.game.Sha256;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.tournament.run.TournamentFolder;

/**
 * The replays, plans and failures that a folder held at one time.
 *
 * @param version differs whenever an answer about the folder may
 */
record FolderState(SortedMap<Path, FileVersion> files, String version) {
  private static final int VERSION_LENGTH = 20;

  /** Another process may have other games, and so other answers about the same files. */
  private static final String PROCESS = UUID.randomUUID().toString();

  /** Links are not followed. */
  static FolderState of(Path folder) {
    SortedMap<Path, FileVersion> files = new TreeMap<>();
    try {
      ReplayFolder.eachFile(
          folder,
          (file, attributes) -> {
            if (matters(file)) {
              files.put(file, FileVersion.of(attributes));
            }
          });
    } catch (IOException e) {
      throw InputException.unreadable(folder, e);
    }
    return holding(files);
  }

  /** Those of some files that exist. */
  static FolderState ofFiles(List<Path> chosen) {
    SortedMap<Path, FileVersion> files = new TreeMap<>();
    for (Path file : chosen) {
      try {
        files.put(file, FileVersion.of(file));
      } catch (IOException ignored) {
        // It is listed again when it is back.
      }
    }
    return holding(files);
  }

  private static FolderState holding(SortedMap<Path, FileVersion> files) {
    StringBuilder text = new StringBuilder(PROCESS);
    files.forEach((file, version) -> text.append(file).append('\0').append(version.text()));
    return new FolderState(files, Sha256.of(text.toString()).substring(0, VERSION_LENGTH));
  }

  private static boolean matters(Path file) {
    String name = file.getFileName().toString();
    return name.endsWith(Replay.SUFFIX)
        || name.endsWith(TournamentFolder.FAILURE_SUFFIX)
        || name.equals(TournamentFolder.PLAN);
  }
}
