package terrarium.cli.classroom;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import terrarium.classroom.client.ClassClient;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.export.TextTable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** {@code class status}. */
@Command(
    description = "List a class's rounds, and the hand-ins and replays that you may see",
    sortOptions = false)
final class StatusCommand implements Callable<Integer> {
  private static final int LATEST = 10;

  private final Context context;

  @Option(names = "--all", description = "List everything, and not only the latest")
  boolean all;

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  @Mixin ServerAccess server = new ServerAccess();

  StatusCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws InterruptedException {
    ClassClient client = server.client();
    ObjectNode answers = JsonNodeFactory.instance.objectNode();
    for (String part : List.of("class", "handins", "practice", "shares")) {
      answers.set(part, client.get("api/" + part));
    }
    if (json) {
      ClassText.printJson(context.terminal(), answers);
      return Status.OK;
    }
    JsonNode theClass = answers.path("class");
    context.terminal().print(text(theClass, "title") + ", as " + text(theClass, "you"));
    if (theClass.has("problem")) {
      context.terminal().warn(text(theClass, "problem"));
    }
    printRounds(theClass);
    printHandIns(theClass, answers.path("handins"));
    printPractice(theClass, answers.path("practice"));
    print(
        List.of("Shared replay", "From", "To", "Verdict", "Remarks", "Title"),
        latest(answers.path("shares")),
        share ->
            List.of(
                text(share, "replay"),
                text(share, "from"),
                share.path("to").asString("the class"),
                share.path("verdict").asString(text(share, "state")),
                Integer.toString(share.path("remarks").size()),
                text(share, "title")));
    return Status.OK;
  }

  private void printRounds(JsonNode theClass) {
    boolean isInstructor = theClass.path("instructor").asBoolean();
    print(
        List.of("Round", "Deadline", "State", isInstructor ? "Groups in it" : "Your version"),
        theClass.path("rounds").valueStream(),
        round ->
            List.of(
                text(round, "name"),
                ClassText.time(round.path("deadline")),
                text(round, "state")
                    + (ClassText.isIn(round, "running", "stopped")
                        ? ", " + round.path("played") + " of " + round.path("matches")
                        : ""),
                isInstructor
                    ? round.path("versions").size() + " of " + theClass.path("groups").size()
                    : round.path("versions").path(text(theClass, "you")).asString("none")));
  }

  /** The instructor gets each group's latest and active versions, and hears of those with none. */
  private void printHandIns(JsonNode theClass, JsonNode handIns) {
    boolean isInstructor = theClass.path("instructor").asBoolean();
    Set<String> seen = new HashSet<>();
    List<JsonNode> listed =
        isInstructor
            ? handIns
                .valueStream()
                .filter(
                    handIn ->
                        seen.add(text(handIn, "group")) || all || handIn.path("active").asBoolean())
                .sorted(Comparator.comparing(handIn -> text(handIn, "group")))
                .toList()
            : latest(handIns).toList();
    print(
        List.of("Hand-in", "Received", "State", "File"),
        listed.stream(),
        handIn ->
            List.of(
                text(handIn, "group") + "@" + text(handIn, "version"),
                ClassText.time(handIn.path("at")),
                handIn.path("active").asBoolean() ? "active" : text(handIn, "state"),
                text(handIn, "name")));
    List<String> missing =
        theClass
            .path("groups")
            .valueStream()
            .map(group -> text(group, "name"))
            .filter(name -> !seen.contains(name))
            .toList();
    if (isInstructor && !missing.isEmpty()) {
      context.terminal().print("\nNothing from: " + String.join(", ", missing));
    }
  }

  private void printPractice(JsonNode theClass, JsonNode matches) {
    AtomicInteger number = new AtomicInteger();
    print(
        List.of("Setting", "To practise on"),
        theClass.path("practice").valueStream(),
        setting ->
            List.of(
                Integer.toString(number.incrementAndGet()),
                ClassText.parameters(setting.path("parameters"))));
    print(
        List.of("Practice match", "Players", "State", "Scores"),
        latest(matches),
        match ->
            List.of(
                text(match, "replay"),
                ClassText.players(match),
                text(match, "state"),
                ClassText.scores(match)));
  }

  private Stream<JsonNode> latest(JsonNode list) {
    return list.valueStream().limit(all ? Long.MAX_VALUE : LATEST);
  }

  private void print(
      List<String> heading, Stream<JsonNode> things, Function<JsonNode, List<String>> row) {
    List<List<String>> rows = things.map(row).toList();
    if (!rows.isEmpty()) {
      TextTable table = new TextTable();
      table.add(heading);
      rows.forEach(table::add);
      context.terminal().print("");
      context.terminal().print(table, "");
    }
  }

  private static String text(JsonNode thing, String key) {
    return thing.path(key).asString("-");
  }
}
