package terrarium.game;

/** Who meets whom in a tournament. */
public enum Lineup {
  /** Every set of players that just fills the seats. */
  SUBSETS,
  /** Every pair, in both orders. */
  ROUND_ROBIN,
  /** All players in each match. */
  ALL_IN,
  /** Each player alone, in one seat. */
  SOLO,
  /** Each player in every seat. */
  SELF_PLAY
}
