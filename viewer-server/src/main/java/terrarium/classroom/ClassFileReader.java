package terrarium.classroom;

import java.nio.file.Files;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.tournament.plan.Problems;
import terrarium.tournament.plan.TournamentTemplate;
import terrarium.tournament.plan.TypedYaml;
import terrarium.tournament.plan.YamlNode;

/** Reads {@code class.yaml}, and reports all its mistakes together. */
final class ClassFileReader {
  private static final List<String> KEYS =
      List.of("game", "title", "timezone", "disk", "practice", "rounds");
  private static final List<String> ROUND_KEYS =
      Stream.concat(
              Stream.of("deadline", "extensions", "hide-params"), TournamentTemplate.KEYS.stream())
          .toList();

  private final ClassFolder folder;
  private final Problems problems = new Problems();
  private final Map<String, YamlNode> sections;
  private final Game<?, ?> game;
  private final List<ClassFile.Round> rounds = new ArrayList<>();
  private final Set<String> roundNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private String title;
  private ZoneId zone = ZoneId.systemDefault();
  private long diskMib = Limits.USUAL_DISK_MIB;
  private TournamentTemplate practice;

  ClassFileReader(ClassFolder folder, Games games) {
    this.folder = folder;
    YamlNode root =
        YamlNode.read(
            TypedYaml.cleaned(
                new TextFile(
                    folder.nameOf(folder.classFile()), TextFile.read(folder.classFile()).text())));
    sections = sectionsOf(root, KEYS);
    YamlNode name = sections.get("game");
    if (name == null) {
      throw root.error("the file needs 'game:'");
    }
    String typed = name.text();
    try {
      game = games.named(typed);
    } catch (InputException e) {
      throw name.error(String.valueOf(e.getMessage()));
    }
    title = game.name();
    practice = new TournamentTemplate(game, folder.root());
  }

  ClassFile read() {
    readSection("title", given -> title = given.text());
    readSection("timezone", given -> zone = zoneOf(given));
    readSection("disk", given -> diskMib = mebibytesOf(given));
    readSection("practice", given -> practice = termsOf(sectionsOf(given, List.of("params"))));
    readSection(
        "rounds",
        given ->
            given
                .members()
                .forEach(
                    round -> problems.check(() -> addRound(round.getKey(), round.getValue()))));
    problems.throwAny();
    return new ClassFile(title, game, zone, diskMib * Limits.MIB, practice, List.copyOf(rounds));
  }

  private void readSection(String key, Consumer<YamlNode> reader) {
    problems.check(() -> Optional.ofNullable(sections.get(key)).ifPresent(reader));
  }

  private Map<String, YamlNode> sectionsOf(YamlNode map, List<String> keys) {
    Map<String, YamlNode> found = new LinkedHashMap<>();
    for (Map.Entry<YamlNode, YamlNode> member : map.members()) {
      YamlNode key = member.getKey();
      String word = TournamentTemplate.wordOf(key).replace("time-zone", "timezone");
      if (!keys.contains(word)) {
        problems.add(
            key.error(
                "'" + key.text() + "' is not a key here; the keys are " + String.join(", ", keys)));
      } else if (found.put(word, member.getValue()) != null) {
        problems.add(key.error("'" + key.text() + "' is given twice"));
      }
    }
    return found;
  }

  private void addRound(YamlNode key, YamlNode value) {
    String name = key.text();
    Names.problemWith(name, "round").map(key::error).ifPresent(problems::add);
    if (!roundNames.add(name)) {
      throw key.error("two rounds are named " + name + "; give each its own name");
    }
    Map<String, YamlNode> parts = sectionsOf(value, ROUND_KEYS);
    YamlNode deadline = parts.remove("deadline");
    YamlNode extensions = parts.remove("extensions");
    YamlNode hides = parts.remove("hide-params");
    YamlNode seeds = parts.get("seeds");
    // A round that has been frozen has settled what a lone number means.
    if (seeds != null && !Files.exists(folder.frozenRound(name))) {
      problems.check(() -> TournamentTemplate.requireClearSeeds(seeds));
    }
    TournamentTemplate terms = termsOf(parts);
    Instant due = deadline == null ? null : instantOf(deadline);
    rounds.add(
        new ClassFile.Round(
            name,
            due,
            extensions == null ? List.of() : extensionsOf(extensions, due),
            hides != null && isTrue(hides),
            terms));
  }

  private List<ClassFile.Extension> extensionsOf(YamlNode given, @Nullable Instant due) {
    List<ClassFile.Extension> extensions = new ArrayList<>();
    for (Map.Entry<YamlNode, YamlNode> member : given.members()) {
      if (due == null) {
        throw member.getKey().error("an extension needs the round to have a deadline");
      }
      if (extensions.stream()
          .anyMatch(other -> other.group().text().equalsIgnoreCase(member.getKey().text()))) {
        throw member.getKey().error("'" + member.getKey().text() + "' is given twice");
      }
      extensions.add(new ClassFile.Extension(member.getKey(), instantOf(member.getValue())));
    }
    return extensions;
  }

  private static boolean isTrue(YamlNode given) {
    if (!given.word().matches("true|yes|on|false|no|off")) {
      throw given.error("write true or false here");
    }
    return given.word().matches("true|yes|on");
  }

  private TournamentTemplate termsOf(Map<String, YamlNode> parts) {
    TournamentTemplate terms = new TournamentTemplate(game, folder.root());
    parts.forEach((key, value) -> problems.check(() -> terms.read(key, value)));
    return terms;
  }

  private Instant instantOf(YamlNode given) {
    try {
      return TypedTime.parse(given.text(), zone);
    } catch (InputException e) {
      throw given.error(String.valueOf(e.getMessage()));
    }
  }

  private static ZoneId zoneOf(YamlNode given) {
    String typed = given.text();
    try {
      return ZoneId.of(
          ZoneId.getAvailableZoneIds().stream()
              .filter(typed::equalsIgnoreCase)
              .findFirst()
              .orElse(typed));
    } catch (DateTimeException e) {
      throw given.error("'" + typed + "' is no time zone; write one such as Europe/Paris or UTC");
    }
  }

  private static long mebibytesOf(YamlNode given) {
    if (!given.text().matches("[1-9]\\d{0,6}")) {
      throw given.error("disk must be a whole number of MiB, such as " + Limits.USUAL_DISK_MIB);
    }
    return Long.parseLong(given.text());
  }
}
