package terrarium.samples.slather;

import terrarium.games.slather.SlatherAction;
import terrarium.games.slather.SlatherPlayer;
import terrarium.games.slather.SlatherView;

/**
 * Steps away from the cells that it sees, the nearest counting most, and no farther than is surely
 * free.
 */
final class Spreader implements SlatherPlayer {
  private static final double SHORTEST_STEP_MM = 0.05;

  @Override
  public SlatherAction act(SlatherView view) {
    if (view.canSplit()) {
      return SlatherAction.split(0, 0);
    }
    double awayX = 0;
    double awayY = 0;
    double gaps = 0;
    for (SlatherView.Cell other : view.cells()) {
      double distance = Math.sqrt(other.dx() * other.dx() + other.dy() * other.dy());
      double gap = distance - (view.diameter() + other.diameter()) / 2;
      double push = 1 / (distance * (gap + SHORTEST_STEP_MM));
      awayX -= push * other.dx();
      awayY -= push * other.dy();
      gaps += 1 / (gap + SHORTEST_STEP_MM);
    }
    if (view.cells().isEmpty()) {
      return SlatherPlayers.randomStep(view.random());
    }
    // The more evenly it is hemmed in, the more the pushes cancel and the shorter the step.
    return SlatherAction.move(awayX / gaps, awayY / gaps, 0);
  }
}
