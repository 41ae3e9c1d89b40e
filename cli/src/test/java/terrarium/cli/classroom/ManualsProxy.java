package terrarium.cli.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/**
 * Caddy, with the Caddyfile in docs/class.md. It listens only on loopback, and is given a
 * certificate so that it asks nobody for one.
 */
final class ManualsProxy {
  private static final Pattern SITE =
      Pattern.compile("(?s)```\\Rclass\\.example \\{\\R(.*?)\\R}\\R```");
  private static final String PASSWORD = "throwaway";
  private static final String CADDYFILE =
      """
      {
        admin off
        auto_https off
        ocsp_stapling off
        default_sni 127.0.0.1
        servers {
          protocols h1 h2
        }
      }
      https://127.0.0.1:%d {
        bind 127.0.0.1
        tls certificate.pem key.pem
      %s
      }
      """;

  private final KeyStore keys;
  private final int port;
  private final Process caddy;

  ManualsProxy(Path folder, int classPort)
      throws IOException, GeneralSecurityException, InterruptedException {
    keys = makeCertificate(folder);
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    Matcher site = SITE.matcher(Files.readString(Path.of("../docs/class.md")));
    assertThat(site.find()).as("the manual has a Caddyfile").isTrue();
    Files.writeString(
        folder.resolve("Caddyfile"),
        CADDYFILE.formatted(port, site.group(1).replace(":8080", ":" + classPort)));
    Path log = folder.resolve("caddy.log");
    ProcessBuilder command =
        new ProcessBuilder("caddy", "run")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    List.of("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
        .forEach(name -> command.environment().put(name, folder.toString()));
    caddy = command.start();
    try {
      while (!Files.readString(log).contains("serving initial configuration")) {
        assertThat(caddy.isAlive()).as(Files.readString(log)).isTrue();
        Thread.sleep(50);
      }
    } catch (InterruptedException timedOut) {
      caddy.destroyForcibly();
      throw timedOut;
    }
  }

  private static KeyStore makeCertificate(Path folder)
      throws IOException, GeneralSecurityException, InterruptedException {
    Path file = folder.resolve("keys.p12");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    command.addAll(
        List.of(
            "-genkeypair -alias proxy -keyalg EC -dname CN=test -ext san=ip:127.0.0.1".split(" ")));
    command.addAll(List.of("-storepass", PASSWORD, "-keystore", file.toString()));
    assertThat(new ProcessBuilder(command).start().waitFor()).as("keytool's status").isZero();
    KeyStore keys = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
    writePem(
        folder.resolve("certificate.pem"),
        "CERTIFICATE",
        keys.getCertificate("proxy").getEncoded());
    writePem(
        folder.resolve("key.pem"),
        "PRIVATE KEY",
        keys.getKey("proxy", PASSWORD.toCharArray()).getEncoded());
    return keys;
  }

  private static void writePem(Path file, String kind, byte[] content) throws IOException {
    Files.write(
        file,
        List.of(
            "-----BEGIN " + kind + "-----",
            Base64.getMimeEncoder().encodeToString(content),
            "-----END " + kind + "-----"));
  }

  URI url() {
    return URI.create("https://127.0.0.1:" + port);
  }

  /** Trusts its certificate, and no other. */
  SSLContext trust() throws GeneralSecurityException {
    TrustManagerFactory trusted =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    trusted.init(keys);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, trusted.getTrustManagers(), null);
    return context;
  }

  void stop() throws InterruptedException {
    caddy.destroyForcibly().waitFor();
  }
}
