package terrarium.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The input is the file, so most changes meet the markers, the seek table and the checksums. */
final class ReplayBytes extends ReplayTarget {
  @Override
  public List<byte[]> examples(Path scratch) throws IOException {
    List<byte[]> examples = new ArrayList<>();
    for (Path file : smallReplays(scratch)) {
      examples.add(Files.readAllBytes(file));
    }
    return examples;
  }

  @Override
  void write(byte[] input, Path file) throws IOException {
    Files.write(file, input);
  }
}
