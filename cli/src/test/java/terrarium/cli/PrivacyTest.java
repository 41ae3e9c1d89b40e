package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terrarium.cli.classroom.ServedClass;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.replay.v1.Wire;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.TournamentFolder;

/**
 * Plants a word of its owner's in every private place, sends the matches out by every road to every
 * audience, and searches each byte. The oracle is who wrote the word: a copy may hold it only if
 * that player is kept, and must then hold it.
 */
@Timeout(300)
class PrivacyTest {
  private static final Path COINS = Path.of("../samples/frozen/release-1/coins.jar");
  private static final Games GAMES = Games.including(List.of(COINS));
  private static final List<String> OWNERS = List.of("ann", "bob", "cleo", "dan");
  private static final List<String> PLACES = List.of("log", "setting", "path");
  private static final Pattern EMBEDDED =
      Pattern.compile("data:application/zstd;base64,([\\w+/=]{40,})");

  @TempDir Path folder;

  private static String word(String owner, String place) {
    return "zq" + owner + place + "zq";
  }

  /** Writes a player that logs its word, and returns what follows {@code -p} for it. */
  private String player(Game<?, ?> game, String owner) throws IOException {
    String action = game.actionType().getCanonicalName();
    String view =
        Stream.of(game.playerType().getGenericInterfaces())
            .map(Type::getTypeName)
            .findFirst()
            .orElseThrow()
            .replaceAll(".*<|,.*", "")
            .replace('$', '.');
    String answer = game.actionsAreCode() ? action + ".ofAnt(\"Drop 0\")" : "null";
    Path source = folder.resolve(word(owner, "path") + ".java");
    Files.writeString(
        source,
        """
        public class %s implements %s {
          public void start(terrarium.player.Seat seat) { seat.setting("key", ""); }
          public %s act(%s view) { System.out.println("%s"); return %s; }
        }
        """
            .formatted(
                word(owner, "path"),
                game.playerType().getCanonicalName(),
                action,
                view,
                word(owner, "log"),
                answer));
    return owner + "=" + source + " --set " + owner + ".key=" + word(owner, "setting");
  }

  private Run run(String command) {
    return Run.of(command + " --game-path " + COINS).succeeded();
  }

  /**
   * Every replay that is in a file, or in a folder's files, whole and decompressed; and all the
   * other bytes.
   */
  private record Contents(String text, List<Wire.Replay> replays) {
    static Contents of(Path output) throws IOException {
      StringBuilder text = new StringBuilder();
      List<Wire.Replay> replays = new ArrayList<>();
      try (Stream<Path> files = Files.walk(output)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          String raw = Files.readString(file, StandardCharsets.ISO_8859_1);
          text.append(output.relativize(file)).append(raw);
          List<byte[]> packed =
              file.toString().endsWith(Replay.SUFFIX)
                  ? List.of(Files.readAllBytes(file))
                  : EMBEDDED
                      .matcher(raw)
                      .results()
                      .map(found -> Base64.getDecoder().decode(found.group(1)))
                      .toList();
          for (byte[] bytes : packed) {
            try (InputStream in = new ZstdInputStream(new ByteArrayInputStream(bytes))) {
              byte[] plain = in.readAllBytes();
              text.append(new String(plain, StandardCharsets.ISO_8859_1));
              replays.add(Wire.Replay.parseFrom(plain));
            }
          }
        }
      }
      assertThat(replays).isNotEmpty();
      return new Contents(text.toString(), replays);
    }

    Set<String> words() {
      return OWNERS.stream()
          .flatMap(owner -> PLACES.stream().map(place -> word(owner, place)))
          .filter(text::contains)
          .collect(Collectors.toSet());
    }

    boolean hasActions() {
      return replays.stream()
          .flatMap(replay -> replay.getChunksList().stream())
          .flatMap(chunk -> chunk.getTicksList().stream())
          .anyMatch(tick -> tick.getActionsCount() > 0);
    }
  }

  private List<Contents> sentByEveryRoad(Path file, String options) throws IOException {
    Path alone = Files.createTempDirectory(folder, "source");
    Files.copy(file, alone.resolve("a.replay.zst"));
    List<Contents> sent = new ArrayList<>();
    for (String road :
        List.of(
            "share FILE -o OUT.replay.zst",
            "share DIR -o OUT",
            "export FILE --format replay -o OUT.replay.zst",
            "export FILE --format html -o OUT.html",
            "export DIR --format html -o OUT")) {
      Path out = Files.createTempDirectory(folder, "sent");
      run(
          road.replace("FILE", file.toString())
                  .replace("DIR", alone.toString())
                  .replace("OUT", out.resolve("copy").toString())
              + options);
      sent.add(Contents.of(out));
    }
    return sent;
  }

  private static Set<String> wordsOf(String owner, Set<String> among) {
    return among.stream().filter(word -> word.startsWith("zq" + owner)).collect(Collectors.toSet());
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      lunch      | --time 6 --family 2
      slather    | --max-turns 6
      garden     | --turns 6
      agentworld | --thin
      ants       | --rounds 6
      coins      | --ticks 6
      """)
  void aCopyHoldsAPlayersPrivateMaterialOnlyIfThatPlayerIsKept(String name, String brief)
      throws IOException {
    Game<?, ?> game = GAMES.named(name);
    boolean hasTwoSeats = !name.equals("garden");
    Path match = folder.resolve("match.replay.zst");
    Path fork = folder.resolve("fork.replay.zst");
    Path forkOfFork = folder.resolve("again.replay.zst");
    String bob = hasTwoSeats ? " -p " + player(game, "bob") : "";
    run("run " + name + " " + brief + " -s 1 -o " + match + " -p " + player(game, "ann") + bob);
    run("fork " + match + " --at 2 -o " + fork + " --seat 0=" + player(game, "cleo") + bob);
    run("fork " + fork + " --at 4 -o " + forkOfFork + " --seat 0=" + player(game, "dan") + bob);

    for (Path file : List.of(match, fork, forkOfFork)) {
      Set<String> planted = Contents.of(file).words();
      assertThat(planted).contains(word("ann", "log"));
      assertThat(sentByEveryRoad(file, ""))
          .allMatch(
              copy -> copy.words().isEmpty() && !(game.actionsAreCode() && copy.hasActions()));
      assertThat(sentByEveryRoad(file, " --keep-all")).map(Contents::words).containsOnly(planted);
      boolean hasActions = Contents.of(file).hasActions();
      assertThat(sentByEveryRoad(file, " --no-hide-code"))
          .allMatch(copy -> copy.words().isEmpty() && copy.hasActions() == hasActions);
      for (String owner :
          OWNERS.stream().filter(each -> !wordsOf(each, planted).isEmpty()).toList()) {
        assertThat(sentByEveryRoad(file, " --no-hide-code --keep " + owner))
            .as(owner)
            .map(Contents::words)
            .containsOnly(wordsOf(owner, planted));
      }
    }
  }

  @Test
  void whoeverTakesOverASeatDoesNotGetTheBrainThatItHad() throws IOException {
    Game<?, ?> ants = GAMES.named("ants");
    Path match = folder.resolve("match.replay.zst");
    run(
        "run ants --rounds 6 -o "
            + match
            + " -p "
            + player(ants, "ann")
            + " -p "
            + player(ants, "bob"));
    for (String taker : List.of(player(ants, "cleo"), "champion")) {
      Path fork = Files.createTempDirectory(folder, "fork").resolve("fork.replay.zst");
      run("fork " + match + " --at 2 -o " + fork + " --seat 0=" + taker);

      assertThat(sentByEveryRoad(fork, " --keep " + taker.replaceFirst("=.*", "")))
          .noneMatch(Contents::hasActions);
      assertThat(run("info " + fork).out()).contains("the code of seat 0, 1");
    }
  }

  @Tag("slow")
  @Test
  void aTournamentsCopyTellsNothingOfFilesAndAnEarlierCopyLeavesNothingBehind() throws IOException {
    Game<?, ?> lunch = GAMES.named("lunch");
    Stream.of("ann", "bob").forEach(owner -> Uncheck.get(() -> player(lunch, owner)));
    Files.writeString(folder.resolve(word("cleo", "path") + ".java"), word("cleo", "log"));
    Path yaml =
        Files.writeString(
            folder.resolve("t.yaml"),
            "{game: lunch, params: {time: 2, family: 2}, seeds: 1, players: {ann: {player: %s.java, settings: {key: %s}}, bob: %s.java, cleo: %s.java}}"
                .formatted(
                    word("ann", "path"),
                    word("ann", "setting"),
                    word("bob", "path"),
                    word("cleo", "path")));
    Path results = folder.resolve("results");
    run("tournament " + yaml + " --skip-broken --isolation shared -o " + results);
    Plan plan = new TournamentFolder(results).plan();

    for (String road : List.of("share %s -o %s", "export %s --format html -o %s")) {
      Path out = Files.createTempDirectory(folder, "sent");
      run(road.formatted(results, out) + " --keep-all");
      assertThat(Contents.of(out).words())
          .contains(word("ann", "setting"), word("bob", "log"), word("cleo", "path"));

      run(road.formatted(results, out));

      assertThat(Contents.of(out).words()).isEmpty();
      assertThat(Contents.of(out).text())
          .doesNotContain(
              plan.players().get(1).fingerprint(),
              plan.matches().findFirst().orElseThrow().id(),
              folder.toString());
    }
    run("export " + results + " --format html --for bob -o " + folder.resolve("hand-out"));
    assertThat(Contents.of(folder.resolve("hand-out")).words())
        .containsOnly(word("bob", "log"), word("bob", "path"));
    Path original =
        Files.copy(
            ReplayFolder.list(results).get(0),
            Files.createDirectory(folder.resolve("mine")).resolve("a.replay.zst"));
    Run.of("share %s -o %s", results, original.getParent())
        .isRefused("a.replay.zst", "may be private");
  }

  @Tag("slow")
  @Test
  void aForkThatIsSharedInAClassHoldsNothingOfThePlayerThatWasReplaced() throws IOException {
    Game<?, ?> ants = GAMES.named("ants");
    Path match = folder.resolve("match.replay.zst");
    Path fork = folder.resolve("fork.replay.zst");
    run(
        "run ants --rounds 6 -o "
            + match
            + " -p "
            + player(ants, "ann")
            + " -p "
            + player(ants, "bob"));
    run("fork " + match + " --at 2 --seat 0=champion -o " + fork);

    try (ServedClass room = ServedClass.frozen(folder.resolve("class"))) {
      String name = room.run("ann", "class share %s --json", fork).json().get("replay").asString();
      byte[] sent = room.as("bob").send("GET /replays/" + name).succeeded().response().body();

      Contents copy = Contents.of(Files.write(folder.resolve("sent.replay.zst"), sent));
      assertThat(Contents.of(fork).hasActions()).isTrue();
      assertThat(copy.hasActions()).isFalse();
      assertThat(copy.words()).isEmpty();
    }
  }

  @Test
  void everyFieldOfTheFormatHasBeenCalledPublicOrPrivate() {
    Set<String> hiddenByPrivacy =
        Set.of(
            "Replay.notes",
            "Seat.player",
            "Seat.settings",
            "Keyframe.actions",
            "Tick.actions",
            "Notes.notes",
            "Notes.seat",
            "Note.tick",
            "Note.type",
            "Note.text",
            "Note.numbers");
    Stream<String> shownToAll =
        """
        Replay: header chunks summary
        Header: game rules_version parameters inputs seed seats schema thin parent remarks secret_seed
        Remark: tick text by entity
        Parameter: name value
        Input: parameter text
        Seat: name origin actions_hidden
        Parent: name sha256 tick holders
        Holder: seat name last_tick
        Schema: kinds events series
        Kind: name fields
        Field: name type decimals unit labels target predictor
        Predictor: type source via bound
        EventKind: name fields text on_timeline
        Series: label kind field per_entity
        Chunk: first_tick keyframe ticks state_hash
        Keyframe: state
        Tick: delta events faults
        Event: kind values
        Summary: last_tick seats timeline sample_ticks lines index violation unfinished
        SeatResult: score faults first_fault refusals last_fault
        TimelineEvent: tick event
        Line: series id steps
        IndexEntry: first_tick ticks keyframe
        Violation: invariant tick entity message
        """
            .lines()
            .flatMap(
                line ->
                    Stream.of(line.replaceFirst(".*: ", "").split(" "))
                        .map(field -> line.replaceFirst(":.*", ".") + field));

    assertThat(
            Wire.getDescriptor().getMessageTypes().stream()
                .flatMap(
                    message ->
                        message.getFields().stream()
                            .map(field -> message.getName() + "." + field.getName())))
        .as("decide in Privacy what a copy does with a new field, and then list it here")
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(hiddenByPrivacy.stream(), shownToAll).toList());
  }
}
