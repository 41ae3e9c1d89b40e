import terrarium.games.lunch.*;

/** Walks east, and then eats what it can. */
public class Walker implements LunchPlayer {
  @Override
  public LunchAction act(LunchView view) {
    if (view.tick() < 20) {
      return LunchAction.moveTo(new Point(50, 0));
    }
    if (view.bag().timer() > 0) {
      return LunchAction.WAIT;
    }
    return view.bag().held() == null ? LunchAction.takeOut(Item.COOKIE) : LunchAction.EAT;
  }
}
