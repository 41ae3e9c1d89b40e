package terrarium.host.java;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.host.clock.TimeOverrides;
import terrarium.match.Entrant;
import terrarium.match.Match;

/** Classes that are reset between seats behave as classes that are loaded afresh. */
class FreshStateTest {
  private static final Games GAMES = Games.installed();
  private static final Game<?, ?> LUNCH = GAMES.named("lunch");

  @TempDir Path folder;

  private JavaPlayer compile(String name, String members, String body) throws IOException {
    Path source = Files.createDirectory(folder.resolve(name)).resolve("Bot.java");
    Files.writeString(
        source,
        "import java.util.*; import java.util.stream.*; import java.util.logging.*; import terrarium.games.lunch.*;\n"
            + "public class Bot implements LunchPlayer { static void say(Object text) { System.out.println(text); }\n"
            + members
            + "\npublic LunchAction act(LunchView view) { try { pause();\n"
            + body
            + "\n} catch (InterruptedException e) {} return null; } static void pause() throws InterruptedException {} }");

    return JavaPlayer.load(LUNCH, List.of(), source, Compilation::run, warning -> {});
  }

  /** What each seat of three matches of two ticks logged. */
  private static List<String> logs(JavaPlayer player) {
    return logs(player, false);
  }

  private static List<String> logs(JavaPlayer player, boolean takingTurns) {
    Entrant entrant =
        new Entrant(
            "bot",
            "bot",
            Entrant.Origin.SUPPLIED,
            new LoaderPool(player.code(), List.of(), TimeOverrides.NONE)
                .plainIf(() -> takingTurns && player.plain().finding().isEmpty()));
    List<String> logs = new ArrayList<>();
    for (int round = 0; round < 3; round++) {
      try (Match match =
          Match.start(
              LUNCH, Setup.of(LUNCH, Map.of("time", "2", "family", "2"), 1, 1), List.of(entrant))) {
        match.finish();
        for (int seat = 0; seat < 2; seat++) {
          logs.add(
              match.notebook(seat).drain(2).stream()
                  .map(entry -> entry.note().text())
                  .collect(joining("; ")));
        }
      }
    }
    return logs;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          static final List<Integer> ALL = new ArrayList<>(); static long n; | ALL.add(1); say(ALL + " " + ++n); | [1] 1; [1, 1] 2
          static class Late { static int n = 5; static { say("init"); } } | say("tick"); if (view.tick() == 2) say(Late.n++); | tick; tick; init; 5
          static class A { static { say("A"); } } static class B extends A { static { say("B"); } B(int x) {} } static int arg() { say("arg"); return 1; } | new B(arg() > 0 ? 1 : 2); | A; B; arg; arg
          static class A { static int n; } static class B extends A { static { say("B"); } } | say(++B.n); | 1; 2
          static class A { static int a = B.b + 1; } static class B { static int b = A.a + 10; } | say(A.a++ + " " + B.b); | 11 10; 12 10
          enum E { X(1), Y(Math.abs(2) > 1 ? 2 : 3); int n; final List<Integer> seen = new ArrayList<>(); E(int n) { this.n = n > 5 ? 0 : n; } } | E.Y.seen.add(E.valueOf("Y").n++); say(E.Y.seen); | [2]; [2, 3]
          enum E { X { int n = 3; int next() { return n++; } }, Y(7); int m; E() { this(1); } E(int m) { this.m = m; } int next() { return m++; } } | for (E e : EnumSet.allOf(E.class)) say(e + "" + e.ordinal() + e.next()); | X03; Y17; X04; Y18
          enum E { X, Y } static Map<E, Integer> counts = new EnumMap<>(E.class); | switch (E.values()[view.tick() - 1]) { case X -> counts.merge(E.Y, 1, Integer::sum); default -> say(counts); } | {Y=1}
          static class Bad { static int n = 1 / Math.abs(0); } | try { Bad.n++; } catch (Error e) { say(e.getClass().getSimpleName()); } | ExceptionInInitializerError; NoClassDefFoundError
          record R(int x) { static int made; R { made++; } } | Stream.of(1, 2).map(R::new).forEach(r -> {}); say(R.made); | 2; 4
          static class Slow { static int n = IntStream.range(0, 1000).sum(); } | say(IntStream.range(0, 4).parallel().map(i -> Slow.n).sum()); | 1998000; 1998000
          static final ThreadLocal<int[]> KEPT = ThreadLocal.withInitial(() -> new int[1]); | say(++KEPT.get()[0]); | 1; 2
          """)
  void aResetClassStartsAsAFreshOneDoes(String members, String body, String expected)
      throws IOException {
    JavaPlayer reset = compile("reset", members, body);
    JavaPlayer fresh = compile("fresh", members + " native void unused();", body);
    assertThat(List.of(reset, fresh))
        .map(player -> player.code().classes().isReusable())
        .containsExactly(true, false);
    assertThat(logs(fresh)).containsOnly(expected);
    assertThat(logs(reset)).containsOnly(expected);
    assertThat(logs(reset, true)).containsOnly(expected);
  }

  @Test
  void classesAreLoadedOnceForEachSeatAndNotForEachMatch() throws IOException {
    assertThat(Set.copyOf(logs(compile("bot", "", "say(System.identityHashCode(Bot.class));"))))
        .hasSize(2);
  }

  @Test
  void aPlainPlayersSeatsShareOneCopyUnlessItHasManyStatics() throws IOException {
    String body = "say(Bot.class.hashCode());";
    String many =
        IntStream.range(0, 201).mapToObj(i -> "static int n" + i + ";").collect(joining());
    assertThat(Set.copyOf(logs(compile("few", "static int n;", body), true))).hasSize(1);
    assertThat(Set.copyOf(logs(compile("many", many, body), true))).hasSize(2);
  }

  @Test
  void seatsThatShareACopyEachHaveTheirOwnStaticsAndFaults() throws IOException {
    String members =
        "enum E { X; int n; } static int seat = -1; static class Late { static int n = 10 / seat; }";
    String body =
        """
        if (seat < 0) seat = view.seat();
        try { say(seat + " " + (E.X.n += seat + 1) + " " + Late.n++); } catch (Error e) { say(E.X.n + " " + e.getClass().getSimpleName()); }
        """;
    assertThat(logs(compile("bot", members, body), true).subList(4, 6))
        .containsExactly("1 ExceptionInInitializerError; 2 NoClassDefFoundError", "1 2 10; 1 4 11");
    String exits = "if (view.seat() == 0) System.exit(0); say( view.tick());";
    assertThat(logs(compile("exits", "", exits), true).get(5)).isEqualTo("1; 2");
  }

  @Test
  void whatTheJdkRemembersOfAnEnumTellsNothingOfAnEarlierMatch() throws IOException {
    String members =
        "enum E { X; E() { try { say(EnumSet.allOf(E.class)); } catch (RuntimeException e) { say(\"new\"); } } }";

    assertThat(Set.copyOf(logs(compile("bot", members, "EnumSet.allOf(E.class);")))).hasSize(1);
  }

  @Test
  void anInterfacesFieldsAreFreshToo() throws IOException {
    assertThat(logs(compile("bot", "interface Shared { int[] N = {0}; }", "say(++Shared.N[0]);")))
        .containsOnly("1; 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          say(Locale.getDefault() == Locale.KOREA); Locale.setDefault(Locale.KOREA); | false; true
          say(TimeZone.getDefault().getID().equals("Asia/Kabul")); TimeZone.setDefault(TimeZone.getTimeZone("Asia/Kabul")); | false; true
          say(Integer.getInteger("visits", 0)); System.setProperty("visits", "1"); | 0; 1
          Logger.getLogger("a.b").info("hello"); Logger.getLogger("a").setLevel(Level.OFF); | INFO: hello
          if (view.tick() == 1) new RuntimeException("x") { public Throwable fillInStackTrace() { return this; } public String toString() { return "mine"; } }.printStackTrace(); | mine
          Thread t = new Thread(() -> { if (view.tick() == 1) throw new Error("lost") { public StackTraceElement[] getStackTrace() { return new StackTraceElement[0]; } }; }); t.start(); t.join(); | A thread of its own threw Bot$1: lost
          """)
  void whatAJvmHasOneOfBelongsToTheSeat(String body, String expected) throws IOException {
    List<Object> before = List.of(Locale.getDefault(), TimeZone.getDefault());
    assertThat(logs(compile("bot", "", body))).containsOnly(expected);
    assertThat(List.of(Locale.getDefault(), TimeZone.getDefault())).isEqualTo(before);
    assertThat(System.getProperty("visits")).isNull();
  }

  @Test
  void ordersThatDifferBetweenJvmsAreFixedAndOthersAreLeftAlone() throws IOException {
    String body =
        """
        if (view.tick() == 2) return null;
        say(Set.of(5, 3, 1, 4, 2));
        say(Map.of("c", 1, "a", 2, "b", 3));
        say(new HashSet<>(List.of(E.values())).stream().toList());
        Map<E, Integer> map = new HashMap<>();
        for (E e : E.values()) map.put(e, e.ordinal());
        map.values().removeIf(n -> n > 4);
        say(map);
        say(Stream.of(E.values()).collect(Collectors.groupingBy(e -> e, Collectors.counting())).keySet());
        say(new HashSet<>(List.of(17, 2, 16)));
        """;
    assertThat(logs(compile("bot", "enum E { A, B, C, D, E, F }", body)))
        .containsOnly(
            "[1, 2, 3, 4, 5]; {a=2, b=3, c=1}; [A, B, C, D, E, F]; {A=0, B=1, C=2, D=3, E=4}; [A, B, C, D, E, F]; [16, 17, 2]");
  }

  @Test
  void aSecureRandomFollowsTheSeed() throws IOException {
    assertThat(
            Set.copyOf(
                logs(compile("bot", "", "say(new java.security.SecureRandom().nextLong());"))))
        .hasSize(2);
  }
}
