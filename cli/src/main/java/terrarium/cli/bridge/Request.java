package terrarium.cli.bridge;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What Python asks for. Its paths are absolute, but for those of players and parameters. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
  @JsonSubTypes.Type(name = "command", value = Request.Command.class),
  @JsonSubTypes.Type(name = "query", value = Request.Query.class),
  @JsonSubTypes.Type(name = "moment", value = Request.Ask.class),
  @JsonSubTypes.Type(name = "play", value = Request.Play.class)
})
sealed interface Request {
  List<String> gamePath();

  record Command(List<String> gamePath, List<String> words) implements Request {}

  record Query(List<String> gamePath, String file, String sql) implements Request {}

  /** Puts the caller's function into a moment. */
  record Ask(List<String> gamePath, String file, int tick, int seat, int actor)
      implements Request {}

  /**
   * Records a match in a file.
   *
   * @param folder the caller's working directory
   * @param stepped seats that are the caller's, whoever is listed for them; null for all
   */
  record Play(
      List<String> gamePath,
      String folder,
      String game,
      List<Listed> players,
      @Nullable Long seed,
      List<String> settings,
      Map<String, String> parameters,
      String file,
      @Nullable List<Integer> stepped)
      implements Request {}

  /**
   * A player of a match.
   *
   * @param name empty for its usual one
   * @param player as after {@code -p}; null for a function of the caller's
   */
  record Listed(String name, @Nullable String player) {}
}
