package terrarium.classroom.work;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import terrarium.classroom.ClassFolder;
import terrarium.classroom.store.HandIn;
import terrarium.host.files.Archive;

/** Writes hand-ins as one zip, each unpacked in a folder of its own. */
public final class HandInsArchive {
  private HandInsArchive() {}

  /** One that was not accepted may not unpack, and is there as it was stored. */
  public static void write(ClassFolder folder, Map<String, HandIn> byFolder, OutputStream out)
      throws IOException {
    // Closing it after a failure would make a valid zip of the part that was written.
    ZipOutputStream zip = new ZipOutputStream(out);
    for (Map.Entry<String, HandIn> each : byFolder.entrySet()) {
      Path archive = folder.root().resolve(each.getValue().archive());
      if (each.getValue().state() != HandIn.State.ACCEPTED) {
        add(zip, each.getKey() + "/" + archive.getFileName(), archive, each.getValue());
        continue;
      }
      Path unpacked = Archive.unpack(archive).folder();
      try (Stream<Path> files = Files.walk(unpacked)) {
        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
          add(
              zip,
              each.getKey()
                  + "/"
                  + unpacked.relativize(file).toString().replace(File.separatorChar, '/'),
              file,
              each.getValue());
        }
      }
    }
    zip.close();
  }

  private static void add(ZipOutputStream zip, String name, Path file, HandIn handIn)
      throws IOException {
    ZipEntry entry = new ZipEntry(name);
    entry.setTime(handIn.at());
    zip.putNextEntry(entry);
    Files.copy(file, zip);
  }
}
