package lunch.sim;

/** The two species. */
public enum AnimalType {
  MONKEY,
  GOOSE
}
