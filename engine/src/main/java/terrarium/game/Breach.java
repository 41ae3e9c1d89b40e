package terrarium.game;

import terrarium.world.Field;
import terrarium.world.Table;

/** Thrown by an invariant's check to say which value is wrong. */
public final class Breach extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String entity;

  public Breach(Table table, int id, Field field, String problem) {
    this(table.kind().name() + " " + id + ", " + field.name(), problem);
  }

  public Breach(Table table, int id, String problem) {
    this(table.kind().name() + " " + id, problem);
  }

  /** For what no single entity is to blame for, such as a total. */
  public Breach(String entity, String problem) {
    super(problem);
    this.entity = entity;
  }

  public String entity() {
    return entity;
  }
}
