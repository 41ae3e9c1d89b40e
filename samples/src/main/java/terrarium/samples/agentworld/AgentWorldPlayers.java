package terrarium.samples.agentworld;

import java.util.List;
import java.util.Map;
import terrarium.game.Rng;
import terrarium.games.agentworld.Agent;
import terrarium.games.agentworld.AgentAction;
import terrarium.games.agentworld.AgentView;
import terrarium.player.BuiltIn;
import terrarium.player.BuiltInPlayers;
import terrarium.player.Seat;

/** The players that ship with AgentWorld. */
public final class AgentWorldPlayers implements BuiltInPlayers {
  @Override
  public String game() {
    return "agentworld";
  }

  @Override
  public List<BuiltIn> players() {
    return List.of(
        new BuiltIn("random", "Takes any valid action", Flailer::new),
        new BuiltIn("grazer", "Waits by a plant, and eats as soon as that pays", Grazer::new),
        new BuiltIn(
            "champion",
            "Learns each plant's cycle, plans rounds of ripe ones, and outwits predators",
            Champion::new));
  }

  @Override
  public int version() {
    return 2;
  }

  @Override
  public Showcase showcase() {
    return new Showcase(List.of("champion", "champion", "grazer", "grazer", "random"), Map.of());
  }

  private static final class Flailer implements Agent {
    private Rng random = new Rng(0);

    @Override
    public void start(Seat seat) {
      random = seat.random();
    }

    @Override
    public AgentAction act(AgentView view) {
      return AgentAction.values()[random.nextInt(AgentAction.INVALID.ordinal())];
    }
  }
}
