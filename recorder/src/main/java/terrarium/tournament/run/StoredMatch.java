package terrarium.tournament.run;

import java.nio.file.Path;
import terrarium.replay.Outcome;

/** What a tournament's folder holds for one match of its plan. */
public sealed interface StoredMatch {
  /** A whole replay of the planned match. */
  record Played(Outcome outcome) implements StoredMatch {}

  /** A file that is damaged, or is of another match. */
  record Unusable(Path file, String problem) implements StoredMatch {}

  /** No replay, but the cause of an attempt's failure. */
  record Lost() implements StoredMatch {}

  /** Nothing yet. */
  record Missing() implements StoredMatch {}
}
