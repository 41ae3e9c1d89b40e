package terrarium.games.agentworld;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;

/** What an agent sees in one square. Types of plant and of predator each count from 0. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
public sealed interface Percept {
  Percept EMPTY = new Empty();
  Percept BARRIER = new Barrier();

  /** Nothing. */
  @JsonTypeName("empty")
  record Empty() implements Percept {}

  /** Off the grid. */
  @JsonTypeName("barrier")
  record Barrier() implements Percept {}

  /** A plant, and what eating it in this turn would give. */
  @JsonTypeName("vegetation")
  record Vegetation(int type, int bloom) implements Percept {}

  /** A predator. */
  @JsonTypeName("predator")
  record Predator(int type) implements Percept {}

  /** Another agent. Its strength is the base-2 logarithm of its energy, rounded down. */
  @JsonTypeName("agent")
  record Rival(int id, int strength, Facing facing) implements Percept {}

  /** Where another agent faces, as the one who looks sees it. */
  enum Facing {
    AWAY,
    RIGHT,
    TOWARDS,
    LEFT
  }
}
