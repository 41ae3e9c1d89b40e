import java.util.List;
import terrarium.game.Arena;
import terrarium.game.Breach;
import terrarium.game.Game;
import terrarium.game.Invariant;
import terrarium.game.Parameter;
import terrarium.game.Rules;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.player.BuiltIn;
import terrarium.player.BuiltInPlayers;
import terrarium.player.Player;
import terrarium.world.Field;
import terrarium.world.Schema;
import terrarium.world.World;

/**
 * An outside game in which less is better, a player may have no score, and the rules have a bug.
 */
public final class Golf implements Game<Integer, Integer> {
  private static final Field STROKES = Field.integer("strokes");

  /** It is shown the seed, and answers with its strokes, or with 0 to give up. */
  public interface Golfer extends Player<Integer, Integer> {}

  /** One gives up on seed 2, and one breaks the invariant on seed 3. */
  public static final class Golfers implements BuiltInPlayers {
    @Override
    public String game() {
      return "golf";
    }

    @Override
    public List<BuiltIn> players() {
      return List.of(
          golfer("steady", seed -> 5),
          golfer("risky", seed -> seed == 2 ? 0 : 1),
          golfer("wild", seed -> seed == 3 ? -1 : 9));
    }

    private static BuiltIn golfer(String name, Golfer golfer) {
      return new BuiltIn(name, name, () -> golfer);
    }
  }

  @Override
  public String name() {
    return "golf";
  }

  @Override
  public String description() {
    return "One hole";
  }

  @Override
  public int rulesVersion() {
    return 1;
  }

  @Override
  public List<Parameter> parameters() {
    return List.of();
  }

  @Override
  public int seats(Settings settings, int playersListed) {
    return playersListed;
  }

  @Override
  public Schema schema(Setup setup) {
    return Schema.builder().action(STROKES).build();
  }

  @Override
  public boolean higherIsBetter(Settings settings) {
    return false;
  }

  @Override
  public Class<Golfer> playerType() {
    return Golfer.class;
  }

  @Override
  public Class<Integer> actionType() {
    return Integer.class;
  }

  @Override
  public List<String> report(Setup setup, World last) {
    return List.of();
  }

  @Override
  public Rules start(Arena<Integer, Integer> arena) {
    World world = arena.world();
    return new Rules() {
      @Override
      public void tick() {
        arena.askAll(seat -> (int) arena.setup().seed(), this::play);
      }

      private void play(int seat, int actor, Integer strokes) {
        arena.addAction(seat, actor);
        world.actions().column(STROKES).set(actor, strokes);
        world.scores().set(seat, strokes == 0 ? Field.NO_NUMBER : strokes);
      }

      @Override
      public boolean isOver() {
        return world.tick() == 1;
      }
    };
  }

  @Override
  public List<Invariant> invariants(Setup setup, World world) {
    return List.of(
        Invariant.ofState(
            "whole-strokes",
            "No score is negative",
            () -> {
              for (int seat = 0; seat < setup.seats(); seat++) {
                if (world.scores().get(seat) == -1) {
                  throw new Breach(world.seats(), seat, Schema.SCORE, "is negative");
                }
              }
            }));
  }
}
