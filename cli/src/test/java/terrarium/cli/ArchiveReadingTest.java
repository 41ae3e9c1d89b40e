package terrarium.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.game.InputException;
import terrarium.host.files.Archive;

/** An archive gives the files that were packed, or is refused. */
class ArchiveReadingTest {
  @TempDir Path folder;

  private Archive unpack(String name, byte[] bytes) throws IOException {
    return Archive.unpack(Files.write(folder.resolve(name), bytes));
  }

  private static byte[] zip(String charset, boolean fromUnix, String... names) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
      zip.setEncoding(charset);
      zip.setUseLanguageEncodingFlag(false);
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (String name : names) {
        ZipArchiveEntry entry = new ZipArchiveEntry(name);
        if (fromUnix) {
          entry.setUnixMode(0644);
        }
        zip.putArchiveEntry(entry);
        zip.write(("Move " + name).getBytes(UTF_8));
        zip.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  private static byte[] tar() throws IOException {
    try (InputStream in =
        new GZIPInputStream(new ByteArrayInputStream(HandIns.tarGz("a", "Move", "b", "Drop")))) {
      return in.readAllBytes();
    }
  }

  private static byte[] changed(byte[] archive) {
    return new String(archive, ISO_8859_1).replace("Move", "Mark").getBytes(ISO_8859_1);
  }

  @Test
  void aZipWithAChangedByteIsRefused() {
    assertThatThrownBy(() -> unpack("a.zip", changed(zip("UTF-8", false, "a"))))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("a.zip", "Checksum", "pack it again");
  }

  @Test
  void aTarGzWithAChangedByteIsRefused() throws IOException {
    GzipParameters stored = new GzipParameters();
    stored.setCompressionLevel(Deflater.NO_COMPRESSION);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GzipCompressorOutputStream gzip = new GzipCompressorOutputStream(bytes, stored)) {
      gzip.write(Arrays.copyOf(tar(), 20_480));
    }
    assertThatThrownBy(() -> unpack("a.tgz", changed(bytes.toByteArray())))
        .hasMessageContainingAll("a.tgz", "pack it again");
  }

  @Test
  void aTarGzThatWasPaddedAsBsdTarDoesIsRead() throws IOException {
    byte[] padded = Arrays.copyOf(HandIns.tarGz("a", "Move"), 10_240);
    assertThat(unpack("a.tgz", padded).folder().resolve("a")).hasContent("Move");
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 514, 1024, 1100, 2048})
  void aTarThatIsCutAnywhereIsRefused(int length) {
    assertThatThrownBy(() -> unpack("a.tar", Arrays.copyOf(tar(), length)))
        .hasMessageContainingAll("a.tar", "pack it again");
  }

  @ParameterizedTest
  @CsvSource({"IBM437, false", "UTF-8, true"})
  void namesWithoutTheUtf8FlagKeepTheirAccents(String charset, boolean fromUnix)
      throws IOException {
    String fingerprint =
        unpack("a.zip", zip(charset, fromUnix, "café.txt", "cafè.txt")).fingerprint();
    byte[] flagged = HandIns.zip("café.txt", "Move café.txt", "cafè.txt", "Move cafè.txt");
    assertThat(fingerprint).isEqualTo(unpack("b.zip", flagged).fingerprint());
  }
}
