package terrarium.server;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import terrarium.game.Sha256;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A folder as it is stored, but with published matches under the names that everyone knows, so that
 * a link can be passed on. A stored name will not do: it is a hash of players' files and settings,
 * against which guesses could be tested.
 */
public record PubliclyNamedReplays(ReplayAccess stored, List<PublicTournament> published)
    implements ReplayAccess {
  private static final String KEY = "replay";

  @Override
  public Optional<Path> find(String name) {
    return stored
        .find(name)
        .or(() -> published.stream().flatMap(each -> each.originalOf(name).stream()).findFirst());
  }

  /** Publishing changes the names and no file, so a version also tells what is published. */
  @Override
  public Optional<Answer> answer(String path, @Nullable String version) {
    String suffix =
        "_"
            + Sha256.of(published.stream().map(PublicTournament::version).collect(joining()))
                .substring(0, 16);
    return stored
        .answer(path, version == null ? null : version.replaceFirst("_[0-9a-f]+$", ""))
        .map(
            answer ->
                new Answer(
                    answer.version() + suffix, () -> answer.content().get().map(this::renamed)));
  }

  private Object renamed(Object answer) {
    if (published.isEmpty()) {
      return answer;
    }
    JsonNode tree = AnswerJson.treeOf(answer);
    for (JsonNode match : tree.findParents(KEY)) {
      published.stream()
          .flatMap(each -> each.publicNameOf(match.path(KEY).asString("")).stream())
          .findFirst()
          .ifPresent(name -> ((ObjectNode) match).put(KEY, name));
    }
    return tree;
  }
}
