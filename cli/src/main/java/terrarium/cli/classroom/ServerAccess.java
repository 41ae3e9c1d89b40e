package terrarium.cli.classroom;

import java.net.URL;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import terrarium.classroom.client.ClassClient;
import terrarium.game.InputException;

/** The options that say which class a command speaks to, and as whom. */
final class ServerAccess {
  private static final String URL = "TERRARIUM_URL";
  private static final String KEY = "TERRARIUM_KEY";

  @Option(
      names = "--to",
      paramLabel = "URL",
      description = "The class's address (default: the variable " + URL + ")")
  @Nullable String url;

  @Option(
      names = "--key",
      paramLabel = "KEY",
      description = "Your key (default: the variable " + KEY + ")")
  @Nullable String key;

  @Option(
      names = "--allow-http",
      description = "Send the key unencrypted to an http:// address on another machine")
  boolean allowsHttp;

  ClassClient client() {
    return new ClassClient(
        valueOf(url, "--to URL", URL), valueOf(key, "--key KEY", KEY), allowsHttp);
  }

  private static String valueOf(@Nullable String typed, String option, String variable) {
    return Optional.ofNullable(typed)
        .or(() -> Optional.ofNullable(System.getenv(variable)))
        .orElseThrow(
            () ->
                new InputException(
                    "give " + option + ", or set " + variable + "; the instructor has it"));
  }
}
