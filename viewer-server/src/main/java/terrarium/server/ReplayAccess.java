package terrarium.server;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;

/** The replays and tournaments that one reader may see. */
public interface ReplayAccess {
  /**
   * An answer, which is worked out only for those who lack its version. It is empty if there is
   * none after all.
   */
  record Answer(String version, Supplier<Optional<Object>> content) {}

  /** All that lies in a folder, as it is stored. */
  static ReplayAccess toAllOf(Path folder, Games games) {
    return new Api(ServedReplays.of(List.of(folder)), games);
  }

  /**
   * The answer at a path under {@code /api/}; empty if that names nothing.
   *
   * @param version that of an earlier answer about the same tournament, with which this one must
   *     agree
   */
  Optional<Answer> answer(String path, @Nullable String version);

  /** The file to read for the replay of this name. */
  Optional<Path> find(String name);
}
