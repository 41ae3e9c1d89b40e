package terrarium.games.agentworld;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.List;

/** What an agent does in one turn. */
public enum AgentAction {
  STAY,
  TURN_LEFT,
  TURN_RIGHT,
  TURN_AROUND,
  MOVE_PASSIVE_1,
  MOVE_PASSIVE_2,
  MOVE_PASSIVE_3,
  MOVE_AGGRESSIVE_1,
  MOVE_AGGRESSIVE_2,
  MOVE_AGGRESSIVE_3,
  EAT_PASSIVE,
  EAT_AGGRESSIVE,
  /** Any other word. It is refused, and costs what staying does. */
  INVALID;

  static final List<AgentAction> ALL = List.of(values());

  /** Reads a word such as {@code MOVE-PASSIVE-1}, in any case and with underscores too. */
  @JsonCreator
  public static AgentAction named(String word) {
    String name = word.replace('-', '_');
    return ALL.stream()
        .filter(action -> action.name().equalsIgnoreCase(name))
        .findFirst()
        .orElse(INVALID);
  }

  /** How far it tries to go; 0 if it is no move. */
  public int squares() {
    return switch (this) {
      case MOVE_PASSIVE_1, MOVE_AGGRESSIVE_1 -> 1;
      case MOVE_PASSIVE_2, MOVE_AGGRESSIVE_2 -> 2;
      case MOVE_PASSIVE_3, MOVE_AGGRESSIVE_3 -> 3;
      default -> 0;
    };
  }

  boolean eats() {
    return this == EAT_PASSIVE || this == EAT_AGGRESSIVE;
  }

  boolean isAggressive() {
    return name().contains("AGGRESSIVE");
  }
}
