package terrarium.host.java.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.V17;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.host.java.Compilation;
import terrarium.host.java.JavaPlayer;

/** No player is run here, so none of these ways out is ever taken. */
class PlainCheckTest {
  private static final Games GAMES = Games.installed();
  private static final Game<?, ?> LUNCH = GAMES.named("lunch");

  @TempDir Path folder;

  private Optional<NotPlain> check(String members, String body) throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("Bot.java"),
            """
            import java.io.*; import java.math.*; import java.nio.file.*; import java.util.*; import java.util.concurrent.*;
            import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.stream.*; import terrarium.games.lunch.*;
            public class Bot implements LunchPlayer { terrarium.player.Seat seat;
              %s
              public LunchAction act(LunchView view) { try {
                %s
              } catch (Exception e) { e.printStackTrace(); } return LunchAction.WAIT; }
            }
            """
                .formatted(Objects.toString(members, ""), Objects.toString(body, "")));
    return JavaPlayer.load(LUNCH, GAMES.adapters(LUNCH), source, Compilation::run, warning -> {})
        .plain()
        .finding();
  }

  @Test
  void aPlayerThatOnlyComputesIsPlain() throws IOException {
    assertThat(
            check(
                "enum Mode { A { int f() { return 1; } }, B; int f() { return 0; } } record Spot(double x, List<Mode> modes) {}"
                    + " static class Recent extends LinkedHashMap<Integer, Spot> { protected boolean removeEldestEntry(Map.Entry<Integer, Spot> e) { return size() > 9; } }"
                    + " interface Rule { double of(Spot spot); } static class Stuck extends RuntimeException implements Cloneable { public Stuck clone() { return this; } } static final Random DICE = new Random();",
                """
                Rule rule = Spot::x; new Recent().put(1, new Spot(DICE.nextGaussian(), List.of(Mode.values())));
                switch (Mode.valueOf("A")) { case A -> System.out.printf("%s%n", view); default -> throw new Stuck(); }
                assert view.monkeys().stream().map(Object::toString).collect(Collectors.groupingBy(String::length, TreeMap::new, Collectors.counting())).size() >= 0;
                seat.log(BigInteger.TEN.pow(9) + new java.text.DecimalFormat("0.0").format(new java.awt.geom.Point2D.Double(1, 2).distance(0, 0)));
                new AtomicInteger().addAndGet(java.util.regex.Pattern.compile("a+").matcher("aa").find() ? seat.random().nextInt(3) : ThreadLocalRandom.current().nextInt(1, 4));
                new PriorityQueue<int[]>(Comparator.comparingInt(a -> a[0])).add(new int[1].clone()); new StringBuilder().append(System.nanoTime()).reverse().length();
                new EnumMap<Food, Integer>(Food.class).merge(Food.values()[0], 1, Integer::sum); new ConcurrentHashMap<>().forEach((k, v) -> {});
                try (BufferedReader in = new BufferedReader(new InputStreamReader(getClass().getResourceAsStream("w.txt")))) { in.readLine(); }
                new Stuck().clone(); new EnumMap<Food, Integer>(Food.class).put(null, 1); new javafx.util.Pair<>(1, 2).getKey(); LunchAction.moveTo(new Point(1, 2));
                """))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Files.readString(Path.of("x"));                          | java.nio.file.Path.of
          new Formatter("x");                                      | new java.util.Formatter
          new PrintStream("x");                                    | new java.io.PrintStream
          new PrintWriter("x", "UTF-8");                           | new java.io.PrintWriter
          new Scanner((File) null);                                | new java.util.Scanner
          new java.net.Socket();                                   | java.net.Socket
          new ProcessBuilder();                                    | java.lang.ProcessBuilder
          new Thread();                                            | java.lang.Thread
          new Timer();                                             | java.util.Timer
          List.of().parallelStream();                              | java.util.List.parallelStream
          IntStream.of(1).parallel();                              | java.util.stream.IntStream.parallel
          Arrays.parallelSort(new int[0]);                         | java.util.Arrays.parallelSort
          new ConcurrentHashMap<>().forEach(1, (k, v) -> {});      | java.util.concurrent.ConcurrentHashMap.forEach
          wait();                                                  | java.lang.Object.wait
          getClass().getDeclaredFields();                          | java.lang.Class.getDeclaredFields
          getClass().getClassLoader();                             | java.lang.Class.getClassLoader
          Class.forName("x");                                      | java.lang.Class.forName
          StackWalker.getInstance();                               | java.lang.StackWalker.getInstance
          ServiceLoader.load(Object.class);                        | java.util.ServiceLoader.load
          java.util.random.RandomGenerator.of("x");                | java.util.random.RandomGenerator.of
          new ObjectInputStream(null);                             | java.io.ObjectInputStream
          "x".intern();                                            | java.lang.String.intern
          UnaryOperator<String> f = String::intern;                | java.lang.String.intern
          Callable<Object> f = Thread::new;                        | new java.lang.Thread
          Integer.getInteger("x");                                 | java.lang.Integer.getInteger
          System.getenv();                                         | java.lang.System.getenv
          System.setProperty("x", "y");                            | java.lang.System.setProperty
          Locale.setDefault(Locale.US);                            | java.util.Locale.setDefault
          new ThreadLocal<>();                                     | java.lang.ThreadLocal
          seat.takeOffer();                                        | terrarium.player.Seat.takeOffer
          new Lunch();                                             | terrarium.games.lunch.Lunch
          Object type = terrarium.match.Match.class;               | terrarium.match.Match
          terrarium.host.java.runtime.Hooks.own(null);             | terrarium.host.java.runtime.Hooks.own
          terrarium.games.ants.Brain.ofAnt("");                    | terrarium.games.ants.Brain.ofAnt
          """)
  void aWayOutIsNamedWithItsLine(String body, String member) throws IOException {
    assertThat(check("", body)).contains(new NotPlain("Bot.java", 6, member));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          static class Mine extends ArrayList<Object> {}                                                           | new Mine().parallelStream(); | java.util.ArrayList.parallelStream
          interface Face { void forEachKey(long n, Consumer<Object> f); } static class Mine extends ConcurrentHashMap<Object, Object> implements Face {} | Face face = new Mine(); | java.util.concurrent.ConcurrentHashMap.forEachKey
          interface Parallel extends IntStream { default boolean isParallel() { return true; } }                   | Object o = Parallel.class;   | java.util.stream.IntStream
          static class Mine extends ClassLoader {}                                                                 | new Mine();                  | new java.lang.ClassLoader
          protected void finalize() {}                                                                             |                              | java.lang.Object.finalize
          native void leave();                                                                                     |                              | the native method leave
          """)
  void soIsOneThatIsInheritedOrDeclared(String members, String body, String member)
      throws IOException {
    assertThat(check(members, body).map(NotPlain::member)).contains(member);
  }

  @Test
  void aClassThatThePlayerNeverUsesDoesNotCount() throws IOException {
    Files.writeString(
        folder.resolve("Trainer.java"), "class Trainer { Object log = new java.io.File(\"x\"); }");

    assertThat(
            JavaPlayer.load(
                    LUNCH,
                    List.of(),
                    Files.writeString(
                            folder.resolve("Bot.java"),
                            "public class Bot implements terrarium.games.lunch.LunchPlayer { public terrarium.games.lunch.LunchAction act(terrarium.games.lunch.LunchView v) { return null; } }")
                        .getParent(),
                    Compilation::run,
                    warning -> {})
                .plain()
                .finding())
        .isEmpty();
    assertThat(check("", "new Trainer();"))
        .contains(new NotPlain("Trainer.java", 1, "java.io.File"));
  }

  private static byte[] classOf(String name, Consumer<MethodVisitor> code) {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(V17, ACC_PUBLIC, name, null, "java/lang/Object", null);
    code.accept(writer.visitMethod(ACC_STATIC, "gc", "()V", null, null));
    return writer.toByteArray();
  }

  private static Optional<String> checkBytecode(
      Map<String, byte[]> others, Consumer<MethodVisitor> code) {
    Map<String, byte[]> classes = new HashMap<>(others);
    classes.put("Bot", classOf("Bot", code));
    return new PlainCheck(classes, "Bot", LUNCH, List.of()).firstFinding().map(NotPlain::member);
  }

  @Test
  void bytecodeThatNoCompilerWritesIsNotPlain() {
    Handle own = new Handle(H_INVOKESTATIC, "Bot", "gc", "()V", false);
    Handle lambdas =
        new Handle(
            H_INVOKESTATIC, "java/lang/invoke/LambdaMetafactory", "altMetafactory", "()V", false);

    assertThat(checkBytecode(Map.of(), code -> code.visitInvokeDynamicInsn("x", "()V", own)))
        .contains("Bot.gc");
    assertThat(
            checkBytecode(Map.of(), code -> code.visitLdcInsn(new ConstantDynamic("x", "I", own))))
        .contains("a dynamic constant");
    assertThat(checkBytecode(Map.of(), code -> code.visitLdcInsn(own)))
        .contains("java.lang.invoke.MethodHandle");
    assertThat(
            checkBytecode(
                Map.of(),
                code ->
                    code.visitInvokeDynamicInsn(
                        "run", "()Ljava/lang/Runnable;", lambdas, Type.getType(Collection.class))))
        .contains("java.util.Collection");
    assertThat(
            checkBytecode(
                Map.of(),
                code -> code.visitInvokeDynamicInsn("run", "()Ljava/util/stream/Stream;", lambdas)))
        .contains("java.util.stream.Stream");
  }

  @Test
  void aClassOfThePlayersCannotPassForOneOfTheJdks() {
    byte[] impostor = classOf("java/lang/System", code -> {});

    assertThat(
            checkBytecode(
                Map.of("java.lang.System", impostor, "Other", impostor),
                code -> code.visitMethodInsn(INVOKESTATIC, "java/lang/System", "gc", "()V", false)))
        .contains("java.lang.System.gc");
  }

  @Test
  void aGamesActionsAreForPlayersAndTheGameItselfIsNot() {
    for (Game<?, ?> game : GAMES.all()) {
      assertThat(
              new AllowList(new GameApi(game, List.of()))
                  .classNamed(Type.getInternalName(game.actionType())))
          .isPresent();
      assertThat(
              new AllowList(new GameApi(game, List.of()))
                  .classNamed(Type.getInternalName(game.getClass())))
          .isEmpty();
    }
  }
}
