package terrarium.cli.snapshot;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import terrarium.cli.Run;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The lines that a real program is sent in each game, and what its replies are taken to mean. */
final class PlayerProtocol {
  /** Small and crowded, so that an agent soon meets every kind of square and event. */
  private static final String ENVIRONMENT =
      """
      DEFINE SIZE-X: 4
      DEFINE SIZE-Y: 4
      DEFINE DEFAULT-ENERGY: 10000
      DEFINE SIMULATION-LENGTH: 150
      DEFINE VEGETATION
        NAME: berry
        FREQUENCY: 0.2
        INCUBATION: 1
        BLOOM: 30 60
      DEFINE PREDATOR
        NAME: gnat
        DAMAGE: 3
        LIFE-SPAN: 10
        NUM-INSTANCES: 1
      """;

  private static final String NURSERY =
      """
      name,species,radius,R,G,B,count
      Dwarf,rhododendron,1,1.6,-0.4,-0.5,3
      Ivy,geranium,1,-0.3,1.3,-0.4,3
      Wax,begonia,1,-0.5,-0.3,1.4,3
      """;

  private final Snapshot snapshot;
  private final Path folder;

  private PlayerProtocol(Snapshot snapshot, Path folder) {
    this.snapshot = snapshot;
    this.folder = folder;
  }

  static void describe(Snapshot snapshot, Path folder) throws IOException {
    PlayerProtocol protocol = new PlayerProtocol(snapshot, folder);
    protocol.describeLunch();
    protocol.describeAgentWorld();
    protocol.describeGarden();
    protocol.play("ants --rounds 1", 2, "'action':{'macro':'start = >.'}");
    protocol.play("ants --rounds 1", 2, "'action':{'ant':'Turn Left 0'}");
    // Slather asks a fresh program again now and then, so each match has a single reply.
    String slather = "slather --species 1 --cells 2 --sight 100 --max-turns 2";
    protocol.play(slather, 1, "'action':{'type':'move','step':{'dx':0.5,'dy':0.25},'memory':7}");
    protocol.play(slather, 1, "'action':{'type':'split','memory':7,'daughterMemory':8}");
  }

  private void describeLunch() throws IOException {
    play(
        "lunch -T 40 -f 1 -m 1 -g 1",
        1,
        "'action':null",
        "'error':'no idea'",
        "'action':null,'notes':[{'type':'log','text':'a'},{'type':'mark','text':'b'}]",
        "'action':null,'notes':[{'type':'progress','text':'c'},{'type':'point','x':1,'y':2}]",
        "'action':null,'notes':[{'type':'line','x':1,'y':2,'toX':3,'toY':4}]",
        "'action':null,'notes':[{'type':'circle','x':1,'y':2,'radius':3}]",
        "'action':null,'notes':[{'type':'label','x':1,'y':2,'text':'d'}]",
        "'action':{'type':'move','to':{'x':10,'y':20}}",
        "'action':{'type':'wait'}",
        "'action':{'type':'put_back'}",
        "'action':{'type':'take_out','item':'sandwich1'}",
        "'action':{'type':'cancel'}",
        "'action':{'type':'take_out','item':'cookie'}",
        "'action':{'type':'eat'}");
  }

  private void describeAgentWorld() throws IOException {
    Files.writeString(folder.resolve("crowded.env"), ENVIRONMENT);
    String actions =
        "STAY MOVE-PASSIVE-1 TURN-LEFT EAT-PASSIVE MOVE-AGGRESSIVE-1 TURN-RIGHT MOVE-PASSIVE-2"
            + " EAT-AGGRESSIVE TURN-AROUND MOVE-AGGRESSIVE-2 TURN-LEFT MOVE-PASSIVE-3"
            + " MOVE-AGGRESSIVE-3 ";
    play(
        "agentworld --environment %s/crowded.env",
        4,
        Stream.of(actions.repeat(8).strip().split(" ", -1))
            .map(word -> "'action':'" + word + "'")
            .toArray(String[]::new));
  }

  private void describeGarden() throws IOException {
    Files.writeString(folder.resolve("nursery.csv"), NURSERY);
    String layout = "{'placements':[{'variety':1,'x':1.5,'y':2}]}";
    play(
        "garden -T 1 --nursery %s/nursery.csv --metric fastest --goal 5 --plants 1",
        1, "'action':" + layout);
    play(
        "garden -T 1 --nursery %s/nursery.csv --rules course --metric no-plant-left-behind",
        1, "'offer':" + layout + ScriptedProgram.THEN + "'action':" + layout);
  }

  /**
   * Every seat gives one reply at each tick, written with ' for ". In the setting, %s is the
   * folder.
   */
  private void play(String setting, int seats, String... script) throws IOException {
    String game = setting.split(" ", 2)[0];
    String options = setting.split(" ", 2)[1];
    Path match = Files.createTempDirectory(folder, game);
    Path replay = match.resolve("match.replay.zst");
    List<String> replies = Stream.of(script).map(reply -> reply.replace('\'', '"')).toList();
    String players =
        String.join(",", Collections.nCopies(seats, ScriptedProgram.entry(match, replies)));
    Run.of("run " + game + " -s 1 --hang-after 30 -p %s -o %s " + options, players, replay, folder)
        .succeeded();

    for (String line : ScriptedProgram.requests(match)) {
      JsonNode request = JsonMapper.shared().readTree(line);
      String heading = game + ": the request " + request.path("type");
      snapshot.addKeysAndWords(heading, request);
      if (request.has("protocol")) {
        snapshot.add(heading, "protocol", request.get("protocol").toString());
      }
    }
    List<String> ticks = Run.of("export %s", replay).succeeded().out().lines().toList();
    for (String reply : replies) {
      JsonNode state = JsonMapper.shared().readTree(ticks.get(replies.indexOf(reply) + 1));
      snapshot.add(game + ": what a reply records", "{" + reply + "}", effectIn(state));
    }
  }

  private static String effectIn(JsonNode state) {
    JsonNode action = state.path("actions").path(0);
    return Stream.concat(
            state.path("events").findValues("cause").stream().map(cause -> "fault=" + cause),
            action
                .propertyStream()
                .filter(field -> action.path("seat").asInt(-1) == 0)
                .filter(field -> !field.getKey().matches("id|seat") && !field.getValue().isNull())
                .map(field -> field.getKey() + "=" + field.getValue()))
        .collect(Collectors.joining(" "));
  }
}
