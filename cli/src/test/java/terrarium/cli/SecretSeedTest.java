package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.Games;
import terrarium.game.Rng;
import terrarium.game.Setup;
import terrarium.game.Sha256;
import terrarium.replay.Replay;
import terrarium.tournament.index.ReplayIndex;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.PlanCheck;
import terrarium.tournament.run.TournamentFolder;
import tools.jackson.databind.JsonNode;

class SecretSeedTest {
  private static final long SEED = 123_456_789_012_345_679L;

  /** Runs SplitMix64 backward from its first number, as a student who read the source would. */
  private static final String INVERTER =
      """
      static final long GAMMA = 0x9E3779B97F4A7C15L;
      static long inverse(long odd) {
        return java.math.BigInteger.valueOf(odd).modInverse(java.math.BigInteger.ONE.shiftLeft(64)).longValue();
      }
      static long unmix(long z) {
        z = (z ^ z >>> 31 ^ z >>> 62) * inverse(0x94D049BB133111EBL);
        z = (z ^ z >>> 27 ^ z >>> 54) * inverse(0xBF58476D1CE4E5B9L);
        return z ^ z >>> 30 ^ z >>> 60;
      }
      long guess() {
        long own = unmix(seat.random().nextLong()) - GAMMA;
        long key = unmix(unmix(own) - GAMMA) - seat.number();
        for (char letter : "taes".toCharArray()) key = unmix(key) - letter;
        return unmix(key) - GAMMA;
      }
      """;

  /** Looks through all its memory, for the seed as text and in both byte orders. */
  private static final String SEARCHER =
      """
      static boolean inMemory(long complement) {
        try (var memory = new java.io.RandomAccessFile("/proc/self/mem", "r")) {
          byte[] page = new byte[(1 << 16) + 32];
          for (String line : java.nio.file.Files.readAllLines(java.nio.file.Path.of("/proc/self/maps"))) {
            String[] parts = line.split("[- ]");
            if (!parts[2].startsWith("w", 1)) continue;
            long end = Long.parseUnsignedLong(parts[1], 16);
            for (long at = Long.parseUnsignedLong(parts[0], 16); at < end; at += 1 << 16) {
              memory.seek(at);
              int length = memory.read(page, 0, (int) Math.min(page.length, end - at));
              // Each is kept as its complement, so that the search never makes what it looks for.
              long big = 0, little = 0, digits = 0;
              for (int i = 0; i < length; i++) {
                big = big << 8 | ~page[i] & 255;
                little = little >>> 8 | (~page[i] & 255L) << 56;
                digits = page[i] >= '0' && page[i] <= '9' ? digits * 10 + '9' - page[i] : 0;
                if (big == complement || little == complement || digits == 1_000_000_000_000_000_000L + complement) return true;
              }
            }
          }
          return false;
        } catch (java.io.IOException e) { throw new java.io.UncheckedIOException(e); }
      }
      """;

  @TempDir Path folder;

  private Path play(String name, Object player, String options) {
    Path file = folder.resolve(name + Replay.SUFFIX);
    Run.of("run lunch -T 6 -f 2 -s %s -p %s -o %s" + options, SEED, player, file).succeeded();
    return file;
  }

  private Path wanderer() throws IOException {
    return Players.java(
        folder,
        "if (view.tick() > 0) return LunchAction.moveTo(new Point(seat.random().nextInt(50), seat.random().nextInt(50)));",
        "");
  }

  @Test
  void aPlayerThatInvertsItsStreamFindsOnlyAnOrdinarySeed() throws IOException {
    Path player =
        Players.java(folder, "if (at(view, 1)) seat.log(\"guess \" + guess());", INVERTER);
    Path ordinary = play("ordinary", player, "");
    Path secret = play("secret", player, " --secret-seed");
    for (int seat = 0; seat < 2; seat++) {
      assertThat(Players.notesOf(ordinary, seat)).contains("guess " + SEED);
      assertThat(Players.notesOf(secret, seat)).contains("guess ").doesNotContain("" + SEED);
    }
  }

  @Test
  void everyNumberOfEveryStreamIsAHash() {
    Rng stream =
        Setup.of(Games.installed().named("slather"), Map.of(), SEED, 2).withSecretSeed().stream(
            "decisions", 3);
    for (int drawn = 0; drawn < 3; drawn++) {
      assertThat(HexFormat.of().toHexDigits(stream.nextLong()))
          .isEqualTo(Sha256.of(SEED + " decisions 3 " + drawn).substring(0, 16));
    }
    assertThat(new Rng(0).continueFrom(stream).nextLong()).isEqualTo(stream.nextLong());
  }

  @Test
  @Tag("slow")
  void theSeedIsNowhereInASandboxedJvm() throws IOException {
    Run.need("bwrap");
    String search =
        "if (at(view, 2) && seat.number() == 0) seat.log(\"seed \" + inMemory(%dL) + \", setting \" + inMemory(%dL));";
    long planted = 876_543_210_987_654_323L - 5;
    Path player = Players.java(folder, search.formatted(~SEED, ~planted), SEARCHER);
    Path file =
        play(
            "secret",
            "me=" + player + ",idle",
            " --secret-seed --isolation sandbox --seat-memory 64 --no-timeout --set me.planted="
                + planted);
    assertThat(Players.notesOf(file, 0)).contains("seed false, setting true");
  }

  @Test
  @Tag("slow")
  void aSandboxedProgramIsToldNothingThatHoldsTheSeed() throws IOException {
    Run.need("bwrap");
    Run.need("python3");
    HandIns.folder(
        folder,
        "own/main.py",
        """
        import glob, json, os, sys
        print(sys.stdin.readline(), os.getcwd(), os.listdir(), os.environ, file=sys.stderr)
        for name in glob.glob("/proc/[0-9]*/cmdline") + ["/proc/self/mountinfo"]:
            print(open(name).read().replace("\\0", " "), file=sys.stderr)
        for line in sys.stdin:
            print(line, file=sys.stderr, flush=True)
            print(json.dumps({"id": json.loads(line).get("id"), "action": None}), flush=True)
        """);
    Path file = play("lunch-" + SEED, folder.resolve("own"), " --secret-seed --isolation sandbox");
    assertThat(Players.notesOf(file, 0))
        .contains("\"seed\":", "main.py", "PATH", "\"view\"")
        .doesNotContain("" + SEED);
  }

  @Test
  @Tag("slow")
  void aReplayThatIsWrittenIntoAPlayersFolderStaysOutOfItsSandbox() throws IOException {
    Run.need("bwrap");
    Run.need("python3");
    HandIns.folder(
        folder,
        "own/main.py",
        "import glob, sys\nprint(glob.glob('**', recursive=True), file=sys.stderr)\n"
            + HandIns.PYTHON);
    Path file =
        play(
            "own/replays/lunch-" + SEED,
            folder.resolve("own"),
            " --secret-seed --isolation sandbox");
    assertThat(Players.notesOf(file, 0)).contains("['main.py']");
  }

  @Test
  void copiesForksAndTestsKeepTheStreams() throws IOException {
    Path player = wanderer();
    Path full = play("full", player, " --secret-seed");
    Path thin = play("thin", player, " --secret-seed --thin");
    assertThat(Run.of("diff %s %s", full, play("ordinary", player, "")).status()).isEqualTo(1);
    Path copy = folder.resolve("copy" + Replay.SUFFIX);
    for (String command :
        List.of(
            "share %s -o %s",
            "export %s --format replay -o %s",
            "remark %s --tick 1 --text Why? -o %s",
            "fork %s -o %s --at 2 -p %s")) {
      Files.deleteIfExists(copy);
      Run.of(command, thin, copy, player).succeeded();
      Run.of("diff %s %s", full, copy).succeeded();
      Run.of("verify %s", copy).succeeded();
      Run.of("test %s -p %s --strict", copy, player).succeeded();
    }
    byte[] whole = Files.readAllBytes(full);
    Path cut =
        Files.write(folder.resolve("cut" + Replay.SUFFIX), Arrays.copyOf(whole, whole.length - 40));
    Files.delete(copy);
    Run.of("repair %s -o %s", cut, copy).succeeded();
    Run.of("test %s -p %s --strict", copy, player).succeeded();
  }

  @Test
  void infoGivesTheExactSeedAndACommandThatPlaysTheSameMatch() {
    Path first = play("first", "random", " --secret-seed");
    JsonNode info = Run.of("info %s --json", first).json();
    assertThat(info.path("seed").longValue()).isEqualTo(SEED);
    assertThat(info.path("seedText").stringValue()).isEqualTo("" + SEED);
    assertThat(info.path("secretSeed").booleanValue()).isTrue();
    assertThat(Run.of("info %s", first).out()).contains(SEED + ", kept secret");
    Path again = folder.resolve("again" + Replay.SUFFIX);
    Run.of(info.path("command").stringValue().replace("terrarium ", "") + " -o %s", again)
        .succeeded();
    Run.of("diff %s %s", first, again).succeeded();
  }

  @Test
  @Tag("slow")
  void aDrawnSecretSeedIsLongAndItsMatchRepeats() throws IOException {
    Run run =
        Run.of(
            "run lunch -T 6 -f 2 --secret-seed --check-repeatable --json -p %s -o %s",
            wanderer(), folder.resolve("drawn" + Replay.SUFFIX));
    assertThat(run.json().path("seedText").stringValue()).hasSize(18);
    assertThat(run.err()).contains("Repeatable");
  }

  private TournamentFolder tournament(String name, String more) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve(name + ".yaml"),
            "{game: lunch, players: [random], lineups: self-play, params: {time: 6, family: 2}, seeds: ["
                + SEED
                + "]"
                + more
                + "}");
    Run.of("tournament %s -j 1 -o %s", file, folder.resolve(name)).succeeded();
    return new TournamentFolder(folder.resolve(name));
  }

  @Test
  @Tag("slow")
  void aTournamentWithSecretSeedsHasMatchesOfItsOwn() throws IOException {
    TournamentFolder secret = tournament("secret", ", secret-seeds: true");
    TournamentFolder ordinary = tournament("ordinary", ", secret-seeds: false");
    assertThat(folder.resolve("secret/plan.json")).content().contains("secretSeeds", "" + SEED);
    assertThat(folder.resolve("ordinary/plan.json")).content().doesNotContain("secretSeeds");
    Plan.PlannedMatch match = secret.plan().matches().findFirst().orElseThrow();
    Plan.PlannedMatch other = ordinary.plan().matches().findFirst().orElseThrow();
    assertThat(match.id()).isNotEqualTo(other.id());
    Run.of("diff %s %s", secret.replayOf(match), play("run", "random", " --secret-seed"))
        .succeeded();
    Run.of("share %s -o %s", folder.resolve("secret"), folder.resolve("shared")).succeeded();
    assertThat(new TournamentFolder(folder.resolve("shared")).plan()).isEqualTo(secret.plan());
    assertThat(
            new PlanCheck(secret.plan())
                .problemOf(new ReplayIndex(null).checked(ordinary.replayOf(other)), match))
        .contains("it is of another match, with a seed that is not secret");
  }

  @Test
  void secretSeedsAreTrueOrFalse() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("t.yaml"), "game: lunch\nplayers: [idle]\nsecret-seeds: 10\n");
    Run.of("tournament %s -o %s", file, folder.resolve("t")).isRefused("t.yaml:3", "true or false");
  }
}
