package terrarium.samples.lunch;

import terrarium.games.lunch.Lunch;

/** The rules' lengths are in millimetres, and a player's view is in metres. */
final class Metres {
  static final double EDGE = of(Lunch.EDGE_MM);

  private Metres() {}

  static double of(double millimetres) {
    return millimetres / Lunch.MM_PER_METRE;
  }
}
