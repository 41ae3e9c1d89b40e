package terrarium.server;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import terrarium.game.InputException;
import terrarium.game.Rng;
import terrarium.game.Sha256;
import terrarium.replay.FileVersion;
import terrarium.replay.Replay;
import terrarium.tournament.run.TournamentFolder;

/**
 * The replays, plans and failures that a folder held at one time, in no order.
 *
 * @param hasLinks whether it held any link, which is not followed
 * @param version differs whenever an answer about the folder may
 */
record FolderState(List<Path> files, boolean hasLinks, String version) {
  private static final int VERSION_LENGTH = 20;

  /** Another process may have other games, and so other answers about the same files. */
  private static final String PROCESS = UUID.randomUUID().toString();

  /** A page asks every few seconds, so this is one look at each file, on every core. */
  static FolderState of(Path folder) {
    Survey survey = new Survey();
    try {
      survey.addFolder(folder);
    } catch (IOException e) {
      throw InputException.unreadable(folder, e);
    }
    return survey.state();
  }

  /** Those of some files that exist. */
  static FolderState ofFiles(List<Path> chosen) {
    Survey survey = new Survey();
    for (Path file : chosen) {
      try {
        survey.addFile(file, FileVersion.of(file));
      } catch (IOException ignored) {
        // It is listed again when it is back.
      }
    }
    return survey.state();
  }

  private static final class Survey {
    private final List<Path> files = new ArrayList<>();
    private long hash;
    private volatile boolean hasLinks;

    void addFolder(Path folder) throws IOException {
      List<Path> others = new ArrayList<>();
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
        for (Path entry : entries) {
          Optional<FileVersion> version =
              matters(entry) ? FileVersion.ofRegularFile(entry) : Optional.empty();
          version.ifPresentOrElse(found -> addFile(entry, found), () -> others.add(entry));
        }
      } catch (DirectoryIteratorException e) {
        throw requireNonNull(e.getCause());
      }
      others.parallelStream().forEach(this::addOther);
    }

    private void addOther(Path entry) {
      try {
        BasicFileAttributes kind =
            Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (kind.isDirectory()) {
          addFolder(entry);
        } else if (kind.isSymbolicLink()) {
          hasLinks = true;
        }
      } catch (IOException ignored) {
        // A file may be renamed meanwhile, and a subfolder may be someone else's.
      }
    }

    /** A sum is the same in any order. */
    synchronized void addFile(Path file, FileVersion version) {
      files.add(file);
      long mixed = file.hashCode();
      for (long part :
          new long[] {
            version.size(), version.modifiedNanos(), version.changedNanos(), version.identity()
          }) {
        mixed = new Rng(mixed).nextLong() + part;
      }
      hash += new Rng(mixed).nextLong();
    }

    synchronized FolderState state() {
      return new FolderState(
          files, hasLinks, Sha256.of(PROCESS + hash).substring(0, VERSION_LENGTH));
    }
  }

  private static boolean matters(Path file) {
    String name = file.getFileName().toString();
    return name.endsWith(Replay.SUFFIX)
        || name.endsWith(TournamentFolder.FAILURE_SUFFIX)
        || name.equals(TournamentFolder.PLAN);
  }
}
