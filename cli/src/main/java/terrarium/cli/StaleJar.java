package terrarium.cli;

import java.io.File;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** For {@code terrarium.cmd}, since cmd cannot compare the ages of files. */
final class StaleJar {
  private static final Pattern SOURCE =
      Pattern.compile(
          "(web/)?pom\\.xml|(proto|engine|recorder|viewer-server|samples|cli|cluster)/(pom\\.xml|src/main/.*)"
              + "|web/src/(?!generated/).*|web/[^/]+\\.(json|mjs)|python/src/terrarium/seat\\.py");
  private static final Set<String> NOT_SOURCE = Set.of("target", "node_modules", ".git");

  private StaleJar() {}

  /** Takes the project's folder and a file, and exits with 1 if any source is newer than that. */
  public static void main(String[] args) {
    System.exit(hasNewer(new File(args[0]), "", new File(args[1]).lastModified()) ? 1 : 0);
  }

  private static boolean hasNewer(File folder, String prefix, long built) {
    for (File entry : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
      String name = prefix + entry.getName();
      if ((SOURCE.matcher(name).matches()
              && !name.equals("web/src/generated")
              && entry.lastModified() > built)
          || (!NOT_SOURCE.contains(entry.getName()) && hasNewer(entry, name + "/", built))) {
        return true;
      }
    }
    return false;
  }
}
