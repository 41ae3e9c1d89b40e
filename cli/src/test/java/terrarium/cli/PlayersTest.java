package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.replay.Replay;
import tools.jackson.databind.JsonNode;

class PlayersTest {
  private static final String COURSE_PLAYER =
      """
      package lunch.g1;
      import java.util.ArrayList;
      import javafx.util.Pair;
      import lunch.sim.*;
      public class Player implements lunch.sim.Player {
        static int calls;
        public String init(ArrayList<Family> members, Integer id, int f, ArrayList<Animal> animals, Integer m, Integer g, double t, Integer s) {
          return "g1";
        }
        public Command getCommand(ArrayList<Family> members, ArrayList<Animal> animals, PlayerState ps) {
          calls++;
          $BODY
        }
      }
      """;

  @TempDir Path folder;

  private Path play(Object player, String options, String name) {
    Path replay = folder.resolve(name + Replay.SUFFIX);
    assertThat(
            Run.of("run lunch " + options + " -p %s --json -o %s", player, replay)
                .json()
                .get("faults")
                .asInt())
        .isZero();
    return replay;
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Path coursePlayer(String body) throws IOException {
    return write("lunch/g1/Player.java", COURSE_PLAYER.replace("$BODY", body)).getParent();
  }

  @Test
  void aCarelessCoursePlayerIsReproducibleAndKeepsItsStaticsToItself() throws IOException {
    Path player =
        coursePlayer(
            """
        System.out.println("call " + calls);
        return Command.createMoveCommand(new Point(Math.random() * 100 - 50, Math.random() * 100 - 50));""");
    Path first = play(player, "-T 50 -f 2 -s 3", "first");
    assertThat(play(player, "-T 50 -f 2 -s 3", "second")).hasSameBinaryContentAs(first);
    assertThat(Players.notesOf(first, 1))
        .isEqualTo(Players.notesOf(first, 0))
        .endsWith("50 LOG call 50[]");
    JsonNode people = Run.of("show %s --json", first).json().at("/entities/person");
    assertThat(people.at("/0/x")).isNotEqualTo(people.at("/1/x"));
  }

  @Test
  void aCoursePlayerMayUseSiblingsAndJavaFxBesideFilesThatDoNotCompile() throws IOException {
    write(
        "lunch/g5/Plan.java",
        "package lunch.g5; public class Plan { public static double X = 3.00004; }");
    write("lunch/g1/Draft.java", "package lunch.g1; class Draft { oops");
    write("lunch/sim/Point.java", "package lunch.sim; class Point { oops");
    Path player =
        coursePlayer(
            """
        Point goal = new Pair<>(new Point(lunch.g5.Plan.X, 0), 0).getKey();
        if (!ps.get_location().equals(goal)) return Command.createMoveCommand(goal);
        System.out.println(ps.time_to_finish_search() + " " + ps.get_held_item_type() + " " + ps.time_to_eat_remaining());
        if (ps.is_player_searching()) return new Command();
        return ps.get_held_item_type() == null ? Command.createRetrieveCommand(FoodType.SANDWICH1) : new Command(CommandType.EAT);""");
    assertThat(Players.notesOf(play(player, "-T 16 -f 1 -m 0 -g 0", "r"), 0))
        .contains("5 LOG 9 null -1", "13 LOG 1 null -1", " SANDWICH 180", " SANDWICH 179");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Math.random()", "new Random().nextLong()",
            "new Random(System.currentTimeMillis()).nextLong()",
        "new Random(now * 31).nextLong()", "ThreadLocalRandom.current().nextLong()",
            "new SplittableRandom().nextLong()",
        "shuffled()", "java.util.stream.DoubleStream.generate(Math::random).limit(1).sum()",
            "UUID.randomUUID()"
      })
  void carelessRandomnessFollowsTheSeed(String draw) throws IOException {
    Path player =
        Players.java(
            folder,
            "System.out.println(" + draw + ");",
            """
        long now = System.nanoTime();
        List<Integer> shuffled() {
          List<Integer> all = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9));
          Collections.shuffle(all);
          return all;
        }""");
    String drawn = Players.notesOf(play(player, "-T 2 -s 1", "a"), 0);
    assertThat(Players.notesOf(play(player, "-T 2 -s 1", "b"), 0)).isEqualTo(drawn);
    assertThat(Players.notesOf(folder.resolve("a" + Replay.SUFFIX), 1)).isNotEqualTo(drawn);
    assertThat(Players.notesOf(play(player, "-T 2 -s 2", "c"), 0)).isNotEqualTo(drawn);
  }

  @Test
  void aViewCannotBeChanged() throws IOException {
    Path player =
        Players.java(
            folder,
            """
        for (Runnable change : List.<Runnable>of(view.people()::clear, view.monkeys()::clear, view.bag().secondsLeft()::clear)) {
          try { change.run(); } catch (UnsupportedOperationException e) { seat.log("refused"); }
        }""",
            "");
    assertThat(Players.notesOf(play(player, "-T 1", "r"), 0)).hasLineCount(3);
  }

  @Test
  void javaAndProcessesDrawAlike() throws IOException {
    Path java =
        Players.java(
            folder,
            "if (at(view, 3)) { seat.line(1, 2, 3, 4); seat.label(5, 6, \"hi\"); seat.mark(\"now\"); }",
            "");
    String python =
        Players.python(
            folder,
            "reply['notes'] = [dict(type='line', x=1, y=2, toX=3, toY=4), dict(type='label', x=5, y=6, text='hi'), dict(type='mark', text='now')]");
    Path one = play(java, "-T 5 -s 1", "java");
    Path other = play(python, "-T 5 -s 1", "python");
    assertThat(Players.notesOf(other, 2))
        .isEqualTo(Players.notesOf(one, 2))
        .isEqualTo("3 LINE [1.0, 2.0, 3.0, 4.0]\n3 LABEL hi[5.0, 6.0]\n3 MARK now[]");
    Run.of("diff %s %s", one, other).succeeded();
  }

  @Test
  void aJarPlaysAsItsSourceDoes() throws IOException {
    Path source = Players.java(folder, "", "");
    Path jar = folder.resolve("subject.jar");
    for (String tool :
        List.of(
            "javac -cp " + System.getProperty("java.class.path") + " " + source,
            "jar cf " + jar + " -C " + folder + " Subject.class")) {
      List<String> words = List.of(tool.split(" "));
      assertThat(
              java.util.spi.ToolProvider.findFirst(words.get(0))
                  .orElseThrow()
                  .run(
                      System.out,
                      System.err,
                      words.subList(1, words.size()).toArray(String[]::new)))
          .isZero();
    }
    Run.of("diff %s %s", play(jar, "-T 9 -s 1", "jar"), play(source, "-T 9 -s 1", "source"))
        .succeeded();
  }

  @Test
  void anEditedSourceIsCompiledAgain() throws IOException {
    for (String word : List.of("old", "new")) {
      assertThat(
              Players.notesOf(
                  play(Players.java(folder, "seat.log(\"" + word + "\");", ""), "-T 1", word), 0))
          .contains(word);
    }
  }

  @Test
  void aCompileErrorIsAsJavacPrintsIt() throws IOException {
    Path player = Players.java(folder, "int n = \"one\";", "");
    Run run = Run.of("run lunch -p %s", player);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(player + ":9: error: incompatible types", "^");
  }

  @Test
  void whatIsNoPlayerIsRefusedWithTheFix() throws IOException {
    Run.of("run lunch -p %s", write("bot.rb", "")).isRefused("exec:");
    Run.of("run lunch -p %s", write("Plain.java", "class Plain {}")).isRefused("LunchPlayer");
    Run.of("run lunch -p %s", write("empty.jar", "")).isRefused("empty.jar");
    Run.of("run lunch -p exec:no-such-program").isRefused("no-such-program", "PATH");
    Run.of("run lunch -p %s", "exec:cat 'open").isRefused("quote");
    write("bot", "#!/usr/bin/env python0\n").toFile().setExecutable(true);
    Run.of("run lunch -p exec:%s", folder.resolve("bot")).isRefused("there is no program python0");
    Run.of("run lunch -p idle,,idle").isRefused("spare comma");
    Run.of("run lunch -f 1 -p idle,idle").isRefused("2 players", "1 seat");
  }
}
