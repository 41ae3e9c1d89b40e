import terrarium.games.slather.*;

public class Drifter implements SlatherPlayer {
  public SlatherAction act(SlatherView view) {
    double angle = view.seed() % 360 * Math.PI / 180;
    return view.diameter() >= 2
        ? SlatherAction.split(0, 0)
        : SlatherAction.move(StrictMath.cos(angle), StrictMath.sin(angle), 0);
  }
}
