package terrarium.games.ants;

/** The contest's own generator, which all ants share. Only the seed's low 30 bits matter. */
final class ContestRandom {
  private int state;

  ContestRandom(long seed) {
    state = (int) seed;
    for (int warmUp = 0; warmUp < 3; warmUp++) {
      next();
    }
  }

  int next() {
    state = state * 22_695_477 + 1;
    return (state >>> 16) & 16_383;
  }
}
