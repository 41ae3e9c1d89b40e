package terrarium.replay;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import terrarium.game.InputException;

/** Keeps one command's outputs from replacing its inputs, one another, or files of other kinds. */
public final class OutputGuard {
  private final List<Supplier<? extends Collection<Path>>> inputs = new ArrayList<>();
  private final Set<Path> outputs = new HashSet<>();
  private boolean forced;

  /** Lets an output replace a file of another kind, though never an input. */
  public void force() {
    forced = true;
  }

  public boolean isForced() {
    return forced;
  }

  public void reads(Path input) {
    reads(() -> List.of(input));
  }

  /** Adds inputs that are known only later, such as players. A folder is a player's. */
  public void reads(Supplier<? extends Collection<Path>> found) {
    inputs.add(found);
  }

  public void writesReplays(Collection<Path> targets) throws IOException {
    writes(targets, OutputFormat.REPLAY);
  }

  public void writes(Path target, OutputFormat format) throws IOException {
    writes(List.of(target), format);
  }

  /** Each may replace only an empty file, or one of its own format. */
  public void writes(Collection<Path> targets, OutputFormat format) throws IOException {
    Set<Path> read = inputPlaces();
    List<Path> folders = read.stream().filter(Files::isDirectory).toList();
    for (Path target : targets) {
      Path place = placeOf(target);
      if (read.contains(place)) {
        throw refusal(target);
      }
      if (!outputs.add(place)) {
        throw new InputException(target + ": two outputs have this name; give each its own");
      }
      if (Files.isRegularFile(place) && Files.size(place) > 0 && !format.recognises().test(place)) {
        if (folders.stream().anyMatch(place::startsWith)) {
          throw refusal(target);
        }
        if (!forced) {
          throw new InputException(
              target
                  + ": it exists and is not "
                  + format.name()
                  + "; write elsewhere, or replace it with --force");
        }
      }
    }
  }

  /** For a folder whose files are claimed one by one. */
  public void writesInto(Path folder) throws IOException {
    if (inputPlaces().contains(placeOf(folder))) {
      throw refusal(folder);
    }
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

  private static InputException refusal(Path target) {
    return new InputException(
        target + ": the output would replace the input; give it another name");
  }
}
