package terrarium.host.java;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;

/** Compiled classes, by binary name, in and out of jars. */
final class ClassArchive {
  private static final String SUFFIX = ".class";
  private static final int MAX_BYTES = 128 << 20;

  private ClassArchive() {}

  static Map<String, byte[]> read(Path jar) throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    int room = MAX_BYTES;
    try (JarFile file = new JarFile(jar.toFile(), false)) {
      for (JarEntry entry : Collections.list(file.entries())) {
        String name = entry.getName();
        if (isClass(name)) {
          byte[] bytes = file.getInputStream(entry).readNBytes(room);
          room -= bytes.length;
          if (room == 0) {
            throw new IOException("its classes pass the limit of 128 MiB");
          }
          classes.put(classNameOf(name), bytes);
        }
      }
    }
    return classes;
  }

  static List<String> namesIn(Path jar) throws IOException {
    try (JarFile file = new JarFile(jar.toFile(), false)) {
      return file.stream()
          .map(JarEntry::getName)
          .filter(ClassArchive::isClass)
          .map(ClassArchive::classNameOf)
          .toList();
    }
  }

  /** Whether a jar can be read, and is neither a copy of Terrarium nor only for an IDE. */
  static boolean isLibrary(Path jar) {
    try (JarFile file = new JarFile(jar.toFile(), false)) {
      return file.getEntry("terrarium/player/Player.class") == null
          && !jar.toString().matches(".*-(sources|javadoc)\\.jar");
    } catch (IOException damaged) {
      return false;
    }
  }

  private static boolean isClass(String entry) {
    return entry.endsWith(SUFFIX)
        && !entry.startsWith("META-INF/")
        && !entry.startsWith("__MACOSX/")
        && !entry.equals("module-info.class");
  }

  private static String classNameOf(String entry) {
    return entry.substring(0, entry.length() - SUFFIX.length()).replace('/', '.');
  }

  /** The manifest's Main-Class, or empty. */
  static String mainClassOf(Path jar) throws IOException {
    try (JarFile file = new JarFile(jar.toFile(), false)) {
      return file.getManifest() == null
          ? ""
          : Objects.toString(file.getManifest().getMainAttributes().getValue("Main-Class"), "");
    }
  }

  static void write(Map<String, byte[]> classes, Path jar) throws IOException {
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
        out.putNextEntry(new JarEntry(entry.getKey().replace('.', '/') + SUFFIX));
        out.write(entry.getValue());
      }
    }
  }
}
