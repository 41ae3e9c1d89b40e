package terrarium.games.agentworld;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;

/** Something that happened to an agent. A change of energy is negative for a loss. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
public sealed interface Experience {

  /** The end of a move, even of one that got nowhere. */
  @JsonTypeName("moved")
  record Moved(int squares) implements Experience {}

  /** A meal from a type of plant. */
  @JsonTypeName("ate")
  record Ate(int type, int change) implements Experience {}

  /** A fight with another agent. */
  @JsonTypeName("fought")
  record Fought(int id, int change) implements Experience {}

  /** An attack by a type of predator. */
  @JsonTypeName("attacked-by")
  record Attacked(int type, int change) implements Experience {}
}
