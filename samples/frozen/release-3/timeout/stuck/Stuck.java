import terrarium.games.lunch.*;

public class Stuck implements LunchPlayer {
  public LunchAction act(LunchView view) {
    while (view.tick() == 5) {}
    return LunchAction.WAIT;
  }
}
