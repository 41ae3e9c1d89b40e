package terrarium.world;

/**
 * A chart. Numbers are added up; for any other field, the entities that have it set are counted.
 *
 * @param field empty to count all entities of the kind
 * @param perEntity one line for each entity, in place of one for their total
 */
public record Series(String label, String kind, String field, boolean perEntity) {

  /** One line for each seat's score. */
  public static Series scores(String label) {
    return new Series(label, Schema.SEATS.name(), Schema.SCORE.name(), true);
  }

  public static Series count(String label, Kind kind) {
    return new Series(label, kind.name(), "", false);
  }

  public static Series total(String label, Kind kind, Field field) {
    return new Series(label, kind.name(), field.name(), false);
  }

  public static Series each(String label, Kind kind, Field field) {
    return new Series(label, kind.name(), field.name(), true);
  }
}
