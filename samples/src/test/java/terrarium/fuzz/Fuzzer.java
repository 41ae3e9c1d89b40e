package terrarium.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** What Jazzer calls. Its arguments are a target's name and the folder that the run works in. */
public final class Fuzzer {
  private static Target target;
  private static Path scratch;

  private Fuzzer() {}

  public static void fuzzerInitialize(String[] args) throws IOException {
    target =
        Objects.requireNonNull(Targets.ALL.get(args[0]), "choose from " + Targets.ALL.keySet());
    Path folder = Path.of(args[1]);
    scratch = Files.createDirectories(folder.resolve("scratch"));
    System.setProperty("terrarium.cache", scratch.resolve("cache").toString());
    List<byte[]> examples = target.examples(scratch);
    for (int i = 0; i < examples.size(); i++) {
      Files.write(folder.resolve("corpus/example-" + i), examples.get(i));
    }
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    target.check(input, scratch);
  }
}
