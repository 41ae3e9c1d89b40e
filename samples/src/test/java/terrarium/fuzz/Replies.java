package terrarium.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static terrarium.samples.Matches.GAMES;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.host.process.FixedReply;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.ReplayWriter;

/**
 * The first byte picks a game, and the rest is a program's answer to every request. At worst that
 * is the player's fault: the match goes on, keeps its invariants and can be recorded.
 */
final class Replies implements Target {
  private record Example(String game, Map<String, String> parameters, String reply) {}

  private static final String NOTES =
      """
      'notes':[{'type':'log','text':'a'},{'type':'circle','x':1,'y':2,'radius':3.5},\
      {'type':'line','x':1,'y':2,'toX':3,'toY':4},{'type':'label','x':1,'y':2,'text':'b'}],\
      'wantsEnd':true,'settingsRead':['a'],'error':null""";

  private static final List<Example> EXAMPLES =
      List.of(
          new Example(
              "lunch",
              Map.of("time", "12"),
              "'action':{'type':'move','to':{'x':50,'y':50.5}}," + NOTES),
          new Example("lunch", Map.of("time", "12"), "'action':{'type':'take_out','item':'egg'}"),
          new Example(
              "slather",
              Map.of("max-turns", "4"),
              "'action':{'type':'move','step':{'dx':1,'dy':0.0},'memory':7}"),
          new Example(
              "garden",
              Map.of("turns", "3"),
              "'offer':{'placements':[{'variety':0,'x':1.5,'y':2},{'variety':1,'x':5,'y':5}]}"),
          new Example("agentworld", Map.of(), "'action':'MOVE-PASSIVE-1'"),
          new Example(
              "ants",
              Map.of("rounds", "3", "world", "ants/yard.world"),
              "'action':{'ant':'Move 0 1\\nTurn Left 0'}"));

  @Override
  public List<byte[]> examples(Path scratch) {
    return IntStream.range(0, EXAMPLES.size())
        .mapToObj(i -> i + "{'id':1," + EXAMPLES.get(i).reply() + "}")
        .map(line -> line.replace('\'', '"').getBytes(UTF_8))
        .toList();
  }

  @Override
  public void read(byte[] input, Path scratch) throws IOException {
    if (input.length == 0) {
      return;
    }
    Example example = EXAMPLES.get(Math.floorMod(input[0] - '0', EXAMPLES.size()));
    Game<?, ?> game = GAMES.named(example.game());
    FixedReply reply = new FixedReply(new String(input, 1, input.length - 1, UTF_8));
    if (!reply.isReply()) {
      return;
    }
    Entrant player = new Entrant("fuzz", "fuzz", Entrant.Origin.SUPPLIED, reply);
    Setup setup = Setup.of(game, example.parameters(), 1, 1);
    try (Match match = Match.start(game, setup, List.of(player))) {
      OutputStream nowhere = OutputStream.nullOutputStream();
      assertThat(
              ReplayWriter.record(match, Header.of(match), NoteSource.of(match), nowhere)
                  .violation())
          .isNull();
    } catch (InputException e) {
      throw new AssertionError("a reply stopped the match", e);
    }
  }
}
