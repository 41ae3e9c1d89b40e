package terrarium.host.java;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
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
        if (name.endsWith(SUFFIX)
            && !name.startsWith("META-INF/")
            && !name.startsWith("__MACOSX/")
            && !name.equals("module-info.class")) {
          byte[] bytes = file.getInputStream(entry).readNBytes(room);
          room -= bytes.length;
          if (room == 0) {
            throw new IOException("its classes pass the limit of 128 MiB");
          }
          classes.put(name.substring(0, name.length() - SUFFIX.length()).replace('/', '.'), bytes);
        }
      }
    }
    return classes;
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
