package terrarium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Packs Lunch players as groups do. Files are given as a name, its text or bytes, and so on. */
final class HandIns {
  static final String PYTHON =
      """
      import json, sys
      sys.stdin.readline()
      for line in sys.stdin:
          request = json.loads(line)
          if "id" in request:
              print(json.dumps({"id": request["id"], "action": None}), flush=True)
      """;

  private HandIns() {}

  /** A player that has a fault unless the condition, which is on line 4, holds. */
  static String java(String packageName, String name, String condition) {
    return """
        %s import terrarium.games.lunch.*;
        public class %s implements LunchPlayer {
          public LunchAction act(LunchView view) {
            if (!(%s)) throw new IllegalStateException("it does not hold");
            return null;
          }
        }
        """
        .formatted(packageName.isEmpty() ? "" : "package " + packageName + ";", name, condition);
  }

  /** A jar with the class {@code dice.Dice}, whose {@code roll()} gives 4. */
  static byte[] library(Path scratch) throws IOException {
    folder(
        scratch,
        "Dice.java",
        "package dice; public class Dice { public static int roll() { return 4; } }");
    String source = scratch.resolve("Dice.java").toString();
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source))
        .isZero();
    return zip("dice/Dice.class", Files.readAllBytes(scratch.resolve("Dice.class")));
  }

  static Path folder(Path folder, Object... files) throws IOException {
    for (Map.Entry<String, byte[]> file : named(files).entrySet()) {
      Files.createDirectories(folder.resolve(file.getKey()).getParent());
      Files.write(folder.resolve(file.getKey()), file.getValue());
    }
    return folder;
  }

  static byte[] zip(Object... files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : named(files).entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }

  /** A name such as {@code a -> b} makes a link. */
  static byte[] tarGz(Object... files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar =
        new TarArchiveOutputStream(new GZIPOutputStream(bytes), UTF_8.name())) {
      for (Map.Entry<String, byte[]> file : named(files).entrySet()) {
        String[] names = file.getKey().split(" -> ", -1);
        TarArchiveEntry entry =
            new TarArchiveEntry(
                names[0],
                names.length > 1 ? TarArchiveEntry.LF_SYMLINK : TarArchiveEntry.LF_NORMAL);
        entry.setLinkName(names.length > 1 ? names[1] : "");
        entry.setSize(file.getValue().length);
        tar.putArchiveEntry(entry);
        tar.write(file.getValue());
        tar.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  private static Map<String, byte[]> named(Object... files) {
    Map<String, byte[]> named = new TreeMap<>();
    for (int i = 0; i < files.length; i += 2) {
      named.put(
          files[i].toString(),
          files[i + 1] instanceof byte[] bytes ? bytes : files[i + 1].toString().getBytes(UTF_8));
    }
    return named;
  }
}
