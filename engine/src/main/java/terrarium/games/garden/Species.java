package terrarium.games.garden;

/** In the order of the nutrients that they make: R, G and B. */
public enum Species {
  RHODODENDRON,
  GERANIUM,
  BEGONIA
}
