package terrarium.host.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** Passes the entries of a zip or a tar to an {@link Unpacker}. */
final class ArchiveReader {
  private static final int MAX_LINK_BYTES = 4096;

  /** A tar's headers can be of any length, and the library holds each in memory. */
  private static final long MAX_TAR_BYTES = Unpacker.MAX_BYTES + (64 << 20);

  private ArchiveReader() {}

  static void read(Path archive, Unpacker unpacker) throws IOException {
    if (archive.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
      readZip(archive, unpacker);
    } else {
      readTar(archive, unpacker);
    }
  }

  private static void readZip(Path archive, Unpacker unpacker) throws IOException {
    try (ZipFile zip = ZipFile.builder().setPath(archive).get()) {
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
      entries.forEach(entry -> unpacker.admit(entry.getName(), entry.getSize()));
      for (ZipArchiveEntry entry : entries) {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
          throw new IOException("it needs a password");
        }
        try (InputStream content = zip.getInputStream(entry)) {
          if (entry.isUnixSymlink()) {
            unpacker.symbolicLink(
                entry.getName(), new String(content.readNBytes(MAX_LINK_BYTES), UTF_8));
          } else if (!entry.isDirectory()) {
            unpacker.file(entry.getName(), content);
          }
        }
      }
    }
  }

  private static void readTar(Path archive, Unpacker unpacker) throws IOException {
    try (InputStream packed = new BufferedInputStream(Files.newInputStream(archive));
        TarArchiveInputStream tar =
            new TarArchiveInputStream(
                BoundedInputStream.builder()
                    .setInputStream(withoutGzip(packed))
                    .setMaxCount(MAX_TAR_BYTES)
                    .get(),
                UTF_8.name())) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        if (!entry.isCheckSumOK()) {
          throw new IOException("it is damaged, or no tar file");
        }
        unpacker.admit(entry.getName(), entry.getRealSize());
        if (entry.isSymbolicLink()) {
          unpacker.symbolicLink(entry.getName(), entry.getLinkName());
        } else if (entry.isLink()) {
          unpacker.link(entry.getName(), entry.getLinkName());
        } else if (!entry.isDirectory()) {
          unpacker.file(entry.getName(), tar);
        }
      }
    }
  }

  /** Browsers undo the gzip of a download and keep its name, so the name proves nothing. */
  private static InputStream withoutGzip(InputStream in) throws IOException {
    in.mark(2);
    byte[] start = in.readNBytes(2);
    in.reset();
    return GzipCompressorInputStream.matches(start, start.length)
        ? GzipCompressorInputStream.builder()
            .setInputStream(in)
            .setDecompressConcatenated(true)
            .get()
        : in;
  }
}
