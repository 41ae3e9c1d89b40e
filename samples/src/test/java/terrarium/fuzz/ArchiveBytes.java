package terrarium.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import terrarium.host.files.Archive;
import terrarium.host.files.UnpackedFiles;

/** Unpacks a zip or tar file. Whatever comes out must be plain files in its own folder. */
final class ArchiveBytes implements Target {
  private static final List<String> NAMES =
      List.of(
          "team/Bot.java", "team/util/gr\u00fcn.py", "__MACOSX/._x", "team/" + "long".repeat(26));

  @Override
  public List<byte[]> examples(Path scratch) throws IOException {
    ByteArrayOutputStream zip = new ByteArrayOutputStream();
    ByteArrayOutputStream tar = new ByteArrayOutputStream();
    ByteArrayOutputStream gzip = new ByteArrayOutputStream();
    try (ZipOutputStream zipped = new ZipOutputStream(zip);
        TarArchiveOutputStream tarred = new TarArchiveOutputStream(tar, "UTF-8")) {
      tarred.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (String name : NAMES) {
        byte[] content = name.getBytes(UTF_8);
        zipped.putNextEntry(new ZipEntry(name));
        zipped.write(content);
        TarArchiveEntry entry = new TarArchiveEntry(name);
        entry.setSize(content.length);
        tarred.putArchiveEntry(entry);
        tarred.write(content);
        tarred.closeArchiveEntry();
      }
    }
    try (OutputStream out = new GZIPOutputStream(gzip)) {
      tar.writeTo(out);
    }
    return List.of(zip.toByteArray(), tar.toByteArray(), gzip.toByteArray());
  }

  @Override
  public void read(byte[] input, Path scratch) throws IOException {
    String ending = input.length == 0 || input[0] == 'P' ? "zip" : input[0] == 0x1f ? "tgz" : "tar";
    Archive archive = Archive.unpack(Files.write(scratch.resolve("fuzz." + ending), input));
    try (Stream<Path> paths = Files.walk(archive.folder().getParent())) {
      assertThat(archive.unwrapped()).startsWith(archive.folder());
      assertThat(paths.filter(Files::isSymbolicLink)).isEmpty();
    } finally {
      UnpackedFiles.discard();
    }
  }
}
