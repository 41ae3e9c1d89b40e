package terrarium.host.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;
import org.jspecify.annotations.Nullable;

/** Passes the entries of a zip or a tar to an {@link Unpacker}. */
final class ArchiveReader {
  private static final int MAX_LINK_BYTES = 4096;

  /** A tar's headers can be of any length, and the library holds each in memory. */
  private static final long MAX_TAR_BYTES = Unpacker.MAX_BYTES + (64 << 20);

  /** What the zip specification gives to a name without the UTF-8 flag. */
  private static final Charset ZIP_NAMES = Charset.forName("IBM437");

  private ArchiveReader() {}

  static void read(Path archive, Unpacker unpacker) throws IOException {
    if (archive.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
      readZip(archive, unpacker);
    } else {
      readTar(archive, unpacker);
    }
  }

  private static void readZip(Path archive, Unpacker unpacker) throws IOException {
    try (ZipFile zip = ZipFile.builder().setPath(archive).setCharset(ZIP_NAMES).get()) {
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
      entries.forEach(entry -> unpacker.admit(nameOf(entry), entry.getSize()));
      for (ZipArchiveEntry entry : entries) {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
          throw new IOException("it needs a password");
        }
        String name = nameOf(entry);
        if (name.contains("\uFFFD")) {
          throw new IOException("the name " + name + " is not UTF-8");
        }
        try (InputStream content = checked(zip, entry)) {
          if (entry.isUnixSymlink()) {
            unpacker.symbolicLink(name, new String(content.readNBytes(MAX_LINK_BYTES), UTF_8));
          } else if (!entry.isDirectory()) {
            unpacker.file(name, content);
          }
        }
      }
    }
  }

  /** macOS and Linux write their own names, which are UTF-8, and may leave the flag out. */
  private static String nameOf(ZipArchiveEntry entry) {
    return entry.getPlatform() == ZipArchiveEntry.PLATFORM_UNIX
            && entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
        ? new String(entry.getRawName(), UTF_8)
        : entry.getName();
  }

  /** ZipFile itself does not compare an entry with its checksum. */
  private static InputStream checked(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    return ChecksumInputStream.builder()
        .setInputStream(zip.getInputStream(entry))
        .setChecksum(new CRC32())
        .setExpectedChecksumValue(entry.getCrc())
        .get();
  }

  private static void readTar(Path archive, Unpacker unpacker) throws IOException {
    try (InputStream packed = new BufferedInputStream(Files.newInputStream(archive));
        InputStream plain =
            BoundedInputStream.builder()
                .setInputStream(withoutGzip(packed))
                .setMaxCount(MAX_TAR_BYTES)
                .get();
        TarArchiveInputStream tar = new WholeTar(plain)) {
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
      // A gzip's checksum comes after the tar's end.
      IOUtils.consume(plain);
    }
  }

  /** Browsers undo the gzip of a download and keep its name, so the name proves nothing. */
  private static InputStream withoutGzip(InputStream in) throws IOException {
    in.mark(2);
    byte[] start = in.readNBytes(2);
    in.reset();
    return GzipCompressorInputStream.matches(start, start.length) ? new GZIPInputStream(in) : in;
  }

  /** The library takes a header that is cut short for the archive's end. */
  private static final class WholeTar extends TarArchiveInputStream {
    WholeTar(InputStream in) {
      super(in, UTF_8.name());
    }

    @Override
    protected byte @Nullable [] readRecord() throws IOException {
      byte[] record = super.readRecord();
      if (record == null && !isAtEOF()) {
        throw new EOFException("it is cut short, or no tar file");
      }
      return record;
    }
  }
}
