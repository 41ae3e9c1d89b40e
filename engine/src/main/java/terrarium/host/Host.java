package terrarium.host;

import static java.util.stream.Collectors.joining;

import java.util.List;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.match.Entrant;
import terrarium.player.BuiltIn;

/** Finds the players that a user names. */
public final class Host {
  private final Games games;

  public Host(Games games) {
    this.games = games;
  }

  public Entrant resolve(Game<?, ?> game, PlayerSpec spec) {
    List<BuiltIn> builtIns = games.builtIns(game);
    Entrant entrant =
        builtIns.stream()
            .filter(builtIn -> builtIn.name().equalsIgnoreCase(spec.player()))
            .findFirst()
            .map(Entrant::of)
            .orElseThrow(
                () ->
                    new InputException(
                        "there is no player '"
                            + spec.player()
                            + "'; choose from "
                            + builtIns.stream().map(BuiltIn::name).collect(joining(", "))));
    return spec.name().isEmpty() ? entrant : entrant.named(spec.name());
  }
}
