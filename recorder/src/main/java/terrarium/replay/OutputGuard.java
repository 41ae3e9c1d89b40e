package terrarium.replay;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import terrarium.game.InputException;

/** Keeps one command's outputs from replacing its inputs, or one another. */
public final class OutputGuard {
  private static final Pattern CODE =
      Pattern.compile("(?i).*\\.(java|class|jar|py|m?js|ts|rb|scm|sh|c|cpp|h|go|rs|macro|ant)");

  private final List<Supplier<? extends Collection<Path>>> inputs = new ArrayList<>();
  private final Set<Path> outputs = new HashSet<>();

  public void reads(Path input) {
    reads(() -> List.of(input));
  }

  /** Adds inputs that are known only later, such as players. A folder is a player's. */
  public void reads(Supplier<? extends Collection<Path>> found) {
    inputs.add(found);
  }

  /** In a player's folder, a replay may replace only another replay. */
  public void writesReplays(Collection<Path> targets) throws IOException {
    claim(targets, old -> !isReplay(old));
  }

  /** In a player's folder, a report may replace anything but code. */
  public void writes(Path target) throws IOException {
    claim(List.of(target), old -> CODE.matcher(old.toString()).matches());
  }

  /** For a folder that is published whole, and so must hold no input. */
  public void fills(Path folder) throws IOException {
    Path place = placeOf(folder);
    for (Path input : inputPlaces()) {
      if (input.startsWith(place)) {
        throw refusal(folder);
      }
    }
  }

  /** For a command that starts over. */
  public void forgetOutputs() {
    outputs.clear();
  }

  private void claim(Collection<Path> targets, Predicate<Path> isPlayers) throws IOException {
    Set<Path> read = inputPlaces();
    List<Path> folders = read.stream().filter(Files::isDirectory).toList();
    for (Path target : targets) {
      Path place = placeOf(target);
      if (read.contains(place)
          || (Files.isRegularFile(place)
              && folders.stream().anyMatch(place::startsWith)
              && isPlayers.test(place))) {
        throw refusal(target);
      }
      if (!outputs.add(place)) {
        throw new InputException(target + ": two outputs have this name; give each its own");
      }
    }
  }

  private Set<Path> inputPlaces() throws IOException {
    Set<Path> places = new HashSet<>();
    for (Supplier<? extends Collection<Path>> found : inputs) {
      for (Path input : found.get()) {
        places.add(placeOf(input));
      }
    }
    return places;
  }

  /** The one name of a path, however it is reached, and whether or not it exists yet. */
  private static Path placeOf(Path path) throws IOException {
    Path whole = path.toAbsolutePath();
    Path parent = whole.getParent();
    if (parent == null || Files.exists(whole)) {
      return Files.isRegularFile(whole) || Files.isDirectory(whole) ? whole.toRealPath() : whole;
    }
    Path place = placeOf(parent).resolve(whole.getFileName()).normalize();
    return Files.exists(place) ? placeOf(place) : place;
  }

  private static boolean isReplay(Path file) {
    try {
      Overview.read(file);
      return true;
    } catch (InputException e) {
      return file.toString().endsWith(Replay.SUFFIX);
    }
  }

  private static InputException refusal(Path target) {
    return new InputException(
        target + ": the output would replace the input; give it another name");
  }
}
