package terrarium.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.export.ReplayCopier;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.LiveRecording;
import terrarium.replay.NoteSource;
import terrarium.replay.Overview;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.world.Field;
import terrarium.world.Table;

class HiddenCodeTest {
  private static final String SENTENCE =
      "it hides the brain (code) of seat ann, and so cannot be re-run";
  private static final int PLANTED = 1_234_567;

  /** How a residual is written: zigzag, then seven bits to a byte. */
  private static final String PLANTED_BYTES =
      new String(new byte[] {(byte) 0x8E, (byte) 0xDA, (byte) 0x96, 0x01}, ISO_8859_1);

  private static final Games GAMES = Games.installed();

  @TempDir Path folder;
  private Path full;
  private String players;

  @BeforeEach
  void playWithAPlantedBrain() throws IOException {
    HandIns.folder(
        folder,
        "ann.ant",
        "Flip " + PLANTED + " 1 1\nMove 2 2\nTurn Left 0\n",
        "bob.macro",
        "start = >.\n; bob-secret\n");
    players = folder.resolve("ann.ant") + "," + folder.resolve("bob.macro");
    full = file("full");
    Run.of("run ants --rounds 60 --trace -s 1 -p %s -o %s", players, full).succeeded();
  }

  private Path file(String name) {
    return folder.resolve(name + Replay.SUFFIX);
  }

  private Path withoutAnn() {
    assertThat(
            Run.of("share %s --hide-code --keep bob -o %s", full, file("hidden")).succeeded().err())
        .isEmpty();
    return file("hidden");
  }

  private static String bytesOf(Path file) throws IOException {
    try (InputStream in = new ZstdInputStream(Files.newInputStream(file))) {
      return new String(in.readAllBytes(), ISO_8859_1);
    }
  }

  /** What the decoded tables show, such as "action 0" or "state 1". */
  private static Set<String> codeIn(Path file) {
    Set<String> found = new TreeSet<>();
    try (Replay replay = Replay.open(file)) {
      for (Playback playback = replay.stored(); playback.next(); ) {
        Table actions = playback.world().actions();
        Table ants = playback.world().table("ant");
        IntStream.range(0, actions.idLimit())
            .filter(actions::has)
            .forEach(id -> found.add("action " + actions.column("seat").get(id)));
        IntStream.range(0, ants.idLimit())
            .filter(id -> ants.has(id) && ants.column("state").get(id) != Field.NO_NUMBER)
            .forEach(id -> found.add("state " + ants.column("colour").get(id)));
      }
    }
    return found;
  }

  private void expectOnlyBob(Path file) throws IOException {
    assertThat(bytesOf(file)).doesNotContain(PLANTED_BYTES).contains("bob-secret");
    assertThat(codeIn(file)).containsExactly("action 1", "state 1");
    assertThat(Overview.read(file).header().hiddenActions()).containsExactly(0);
    Run.of("diff %s %s", full, file).succeeded();
  }

  private Path copy(Path source, String name, UnaryOperator<Header> change) throws IOException {
    try (Replay replay = Replay.open(source);
        OutputStream out = Files.newOutputStream(file(name))) {
      new ReplayCopier(replay, GAMES).withHeader(change).writeTo(out);
    }
    return file(name);
  }

  @Test
  void aSharedCopyHoldsTheBrainsOnlyWhenAskedAndSaysSo() throws IOException {
    assertThat(Run.of("share %s --no-hide-code -o %s", full, file("usual")).succeeded().out())
        .contains("with every player's code");
    assertThat(bytesOf(file("usual"))).contains(PLANTED_BYTES);
    assertThat(codeIn(file("usual"))).containsExactly("action 0", "action 1", "state 0", "state 1");
    expectOnlyBob(withoutAnn());
  }

  @Test
  void brainsThatPlayAlikeGiveTheSameHiddenFile() throws IOException {
    byte[] first = Files.readAllBytes(withoutAnn());
    HandIns.folder(folder, "ann.ant", "Flip 77 2 2\nTurn Left 0\nMove 1 1\n");
    Run.of("run ants --rounds 60 --trace -s 1 -p %s -o %s", players, full).succeeded();
    assertThat(withoutAnn()).hasBinaryContent(first);
  }

  @Test
  void aLiveRecordingAndAnExpandedThinFileHideTheSame() throws IOException {
    Game<?, ?> ants = GAMES.named("ants");
    Setup setup = Overview.read(full).header().setup();
    try (Match match =
            Match.start(ants, setup, new Host(GAMES).resolveAll(ants, List.of(players)));
        OutputStream out = Files.newOutputStream(file("live"))) {
      LiveRecording.record(
          match, Header.of(match).withHiddenActions(Set.of(0)), NoteSource.of(match), out);
    }
    expectOnlyBob(file("live"));
    Run.of("run ants --rounds 60 --trace -s 1 --thin -p %s -o %s", players, file("thin"))
        .succeeded();
    expectOnlyBob(copy(file("thin"), "expanded", header -> header.withHiddenActions(Set.of(0))));
  }

  @Test
  void laterCopiesKeepTheMarkAndCanHideMore() throws IOException {
    Path hidden = withoutAnn();
    for (String command :
        List.of(
            "share %s --keep ann,bob -o %s",
            "export %s --format replay --keep-all -o %s", "remark %s --tick 1 --text Why? -o %s")) {
      Files.deleteIfExists(file("copy"));
      Run.of(command, hidden, file("copy")).succeeded();
      expectOnlyBob(file("copy"));
    }
    Path both = copy(hidden, "both", header -> header.withHiddenActions(Set.of(1)));
    assertThat(codeIn(both)).isEmpty();
    assertThat(bytesOf(both)).doesNotContain("bob-secret");
    assertThat(Run.of("info %s", both).out()).contains("of seat ann and seat bob");
  }

  @Test
  void verifyChecksWhatItCanAndSaysWhatItCannot() {
    Path hidden = withoutAnn();
    Run strict = Run.of("verify %s", hidden);
    assertThat(strict.status()).isEqualTo(1);
    assertThat(strict.out())
        .contains("not proven", SENTENCE)
        .containsPattern("invariants +passed")
        .doesNotContainIgnoringCase("failed");
    Run.of("verify %s --partial", hidden).succeeded();
  }

  @Test
  void whatNeedsARerunIsRefusedWithTheReason() {
    Path hidden = withoutAnn();
    Run.of("fork %s --at 5 --seat 0=random -o %s", hidden, file("fork")).isRefused(SENTENCE);
    Run.of("test %s", hidden).isRefused(SENTENCE);
    Run.of("ants dump %s", hidden).isRefused(SENTENCE);
    try (Replay replay = Replay.open(hidden)) {
      assertThatThrownBy(
              () ->
                  new ReplayCopier(replay, GAMES)
                      .asThin(true)
                      .writeTo(OutputStream.nullOutputStream()))
          .hasMessageContaining(SENTENCE);
    }
  }

  @Test
  @Tag("slow")
  void theReadingCommandsWorkAndShowNoBrain() {
    Path hidden = withoutAnn();
    assertThat(Run.of("info %s", hidden).succeeded().out()).contains(SENTENCE);
    assertThat(Run.of("info %s --json", hidden).json().at("/seats/0/actionsHidden").booleanValue())
        .isTrue();
    for (String command :
        List.of("show %s --tick 1 --json", "export %s --format jsonl --every 1", "query %s %s")) {
      assertThat(Run.of(command, full, "select * from actions").succeeded().out())
          .as(command)
          .contains("" + PLANTED);
      assertThat(Run.of(command, hidden, "select * from actions").succeeded().out())
          .as(command)
          .isNotEmpty()
          .doesNotContain("" + PLANTED);
    }
    Run.of("show %s --tick 30", hidden).succeeded();
    Run.of("export %s --format csv --every 30", hidden).succeeded();
    assertThat(
            Run.of("query %s %s", hidden, "select distinct colour from ant where state is not null")
                .succeeded()
                .out())
        .contains("black")
        .doesNotContain("red");
  }

  @Test
  @Tag("slow")
  void statesThatOnlyARerunWouldGiveAreAbsent() {
    Run.of("run ants --rounds 9 -s 1 -p %s -o %s", players, full).succeeded();
    Path hidden = withoutAnn();
    assertThat(Run.of("show %s --tick 5 --json", full).succeeded().out()).contains("\"state\"");
    assertThat(Run.of("show %s --tick 5 --json", hidden).succeeded().out())
        .doesNotContain("\"state\"");
    assertThat(
            Run.of("query %s %s", hidden, "select distinct colour, state from ant")
                .succeeded()
                .out())
        .contains("red", "black")
        .doesNotContainPattern("\\d");
  }

  @Test
  void aBuiltInBrainStaysUnlessItsSeatWasAnothersBeforeAFork() {
    Run.of(
            "run ants --rounds 9 --trace -s 1 -p %s,random -o %s",
            folder.resolve("ann.ant"), file("mixed"))
        .succeeded();
    Run.of("share %s --hide-code -o %s", file("mixed"), file("a")).succeeded();
    assertThat(codeIn(file("a"))).containsExactly("action 1", "state 1");
    Run.of("fork %s --at 5 --seat 0=random -o %s", file("mixed"), file("fork")).succeeded();
    Run.of("share %s --hide-code -o %s", file("fork"), file("b")).succeeded();
    assertThat(codeIn(file("b"))).isEmpty();
  }

  @Test
  void actionsThatAreNoCodeStayAndOthersPlayWithoutTheirPredictor() throws IOException {
    Run.of("run slather --max-turns 9 -s 1 -p a=random,b=random -o %s", file("slather"))
        .succeeded();
    Path hidden = copy(file("slather"), "hidden", header -> header.withHiddenActions(Set.of(0)));
    Run.of("diff %s %s", file("slather"), hidden).succeeded();
    Run.of("verify --partial %s", hidden).succeeded();
    Run.of("run lunch -T 3 -p %s -o %s", Players.java(folder, "", ""), file("lunch")).succeeded();
    Run.of("share %s --hide-code -o %s", file("lunch"), file("shared")).succeeded();
    Run.of("verify %s", file("shared")).succeeded();
  }

  @Test
  void aPageHidesCode() throws IOException {
    Run page = Run.of("export %s --format html", full).succeeded();
    assertThat(page.err()).contains("no private material");
    String packed =
        page.out().substring(page.out().lastIndexOf("base64,") + 7, page.out().lastIndexOf('"'));
    assertThat(codeIn(Files.write(file("page"), Base64.getDecoder().decode(packed)))).isEmpty();
    Run.of("export %s --hide-code", full).isRefused("--format html");
  }

  @Test
  @Tag("slow")
  void aTournamentWithoutBrainsHasTheSameStandingsAndItsPictures() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("t.yaml"),
            "{game: ants, players: [ann.ant, bob.macro], params: {rounds: 60, trace: true}, seeds: 1}");
    Path round = folder.resolve("round");
    Path shared = folder.resolve("shared");
    Path site = folder.resolve("site");
    Run.of("tournament %s -j 1 --thin -o %s", file, round).succeeded();
    Run.of("share %s --hide-code -o %s", round, shared).succeeded();
    assertThat(Run.of("standings %s --json", shared).json())
        .isEqualTo(Run.of("standings %s --json", round).json());
    assertThat(
            Run.of("export %s --format html --hide-code --for bob -o %s", round, site)
                .succeeded()
                .err())
        .doesNotContain("brain", "left out");
    assertThat(ReplayFolder.listSome(site.resolve("replays")))
        .hasSize(2)
        .allSatisfy(
            copy -> assertThat(bytesOf(copy)).doesNotContain(PLANTED_BYTES).contains("bob-secret"));
    Run.of("export %s --format html -o %s", shared, folder.resolve("public")).succeeded();
    try (Stream<Path> answers = Files.list(folder.resolve("public/api/tournament"))) {
      assertThat(answers.filter(answer -> answer.toString().contains("picture-map")))
          .isNotEmpty()
          .allSatisfy(answer -> assertThat(answer).content().doesNotContain("re-run"));
    }
  }

  @Test
  void aCopyOfACopyDoesNotClaimCodeThatWasAlreadyGone(@TempDir Path home) throws IOException {
    Path brain = Files.writeString(home.resolve("a.ant"), "Move 0 0\n");
    Run.of("run ants --rounds 2 -p ann=%s,bob=%s -o %s", brain, brain, home.resolve("a"))
        .succeeded();
    Run.of("share %s --keep ann -o %s", home.resolve("a"), home.resolve("b")).succeeded();
    Run again = Run.of("share %s --no-hide-code -o %s", home.resolve("b"), home.resolve("c"));
    assertThat(again.succeeded().out()).contains("some players' code");
    assertThat(again.err()).contains("share the original");
  }
}
