package terrarium.world;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * All that a game records. Every tool works from this alone.
 *
 * @param kinds "action", then "seat", then the game's entities
 * @param events "fault", then "refused", then the game's events
 */
public record Schema(List<Kind> kinds, List<EventKind> events, List<Series> series) {
  public static final String ACTION = "action";
  public static final String REFUSED = "refused";

  public static final Field SCORE = Field.integer("score");
  public static final Kind SEATS = Kind.of("seat", SCORE);

  /** The first field of every action, fault and refusal. */
  public static final Field SEAT = Field.reference("seat", SEATS.name());

  public static final Field CAUSE = Field.choice("cause", FaultCause.class);
  public static final EventKind FAULT =
      EventKind.highlight("fault", "Seat {seat} had a fault: {cause}", SEAT, CAUSE);

  /** The action that a refusal is about, or none where the refusal is a count. */
  public static final Field REFUSED_ACTION = Field.reference(ACTION, ACTION);

  /** Each game gives this field its own labels. */
  public static final Field REASON = Field.choice("reason", List.of());

  public static final Field COUNT = Field.integer("count");

  private static final int MAX_PARTS = 64;
  private static final int MAX_FIELDS = 256;

  public Schema {
    kinds = List.copyOf(kinds);
    events = List.copyOf(events);
    series = List.copyOf(series);
    require(
        Math.max(kinds.size(), Math.max(events.size(), series.size())) <= MAX_PARTS,
        "at most " + MAX_PARTS + " each of kinds, events and series");
    require(
        kinds.size() >= 2 && kinds.get(0).name().equals(ACTION) && kinds.get(1).equals(SEATS),
        "the kinds action and seat first");
    require(
        events.size() >= 2
            && hasShape(events.get(0), FAULT.name(), SEAT, CAUSE)
            && hasShape(events.get(1), REFUSED, SEAT, REFUSED_ACTION, REASON, COUNT),
        "the events fault and refused first");
    Set<String> names = new HashSet<>();
    for (Kind kind : kinds) {
      require(names.add(kind.name()), "one kind named " + kind.name());
      require(kind.fields().size() <= MAX_FIELDS, "at most " + MAX_FIELDS + " fields in a kind");
      requireDistinct(kind.name(), kind.fields());
    }
    names.clear();
    for (EventKind kind : events) {
      require(names.add(kind.name()), "one event named " + kind.name());
      requireDistinct(kind.name(), kind.fields());
    }
    for (Series chart : series) {
      require(
          kinds.stream().anyMatch(kind -> canChart(kind, chart)),
          "the kind and the field, not an exact one, of the chart " + chart.label());
    }
  }

  private static boolean canChart(Kind kind, Series chart) {
    return kind.name().equals(chart.kind())
        && (chart.field().isEmpty()
            || kind.fields().stream()
                .anyMatch(field -> field.name().equals(chart.field()) && field.width() == 1));
  }

  private static void requireDistinct(String owner, List<Field> fields) {
    Set<String> names = new HashSet<>();
    for (Field field : fields) {
      require(names.add(field.name()), "one field named " + field.name() + " in " + owner);
    }
  }

  private static boolean hasShape(EventKind kind, String name, Field... fields) {
    boolean same = kind.name().equals(name) && kind.fields().size() == fields.length;
    for (int i = 0; same && i < fields.length; i++) {
      Field actual = kind.fields().get(i);
      same = actual.name().equals(fields[i].name()) && actual.type() == fields[i].type();
    }
    return same;
  }

  private static void require(boolean holds, String need) {
    if (!holds) {
      throw new IllegalArgumentException("a schema must have " + need);
    }
  }

  public static Builder builder() {
    return new Builder();
  }

  /** Whether a recording with the other schema holds the same values, with the same meanings. */
  public boolean recordsSameAs(Schema other) {
    return meanings().equals(other.meanings());
  }

  /** Leaves out what a re-run does not depend on: predictors, charts, wording, causes. */
  private List<Object> meanings() {
    List<Object> parts = new ArrayList<>();
    for (Kind kind : kinds) {
      parts.add(kind.name());
      kind.fields().forEach(field -> parts.add(field.predictedBy(Predictor.HOLD)));
    }
    for (EventKind kind : events.subList(1, events.size())) {
      parts.add(kind.name());
      kind.fields().forEach(field -> parts.add(field.predictedBy(Predictor.HOLD)));
    }
    return parts;
  }

  public EventKind refused() {
    return events.get(1);
  }

  /** The labels of the reasons for which this game refuses an action. */
  public List<String> refusalReasons() {
    return refused().fields().get(2).labels();
  }

  /** Collects a game's own parts, and adds those that every game has. */
  public static final class Builder {
    private final List<Field> action = new ArrayList<>(List.of(SEAT));
    private final List<Kind> entities = new ArrayList<>();
    private final List<EventKind> happenings = new ArrayList<>();
    private final List<Series> charts = new ArrayList<>();
    private Field reason = REASON;

    private Builder() {}

    public Builder action(Field... fields) {
      action.addAll(List.of(fields));
      return this;
    }

    public Builder refusals(Class<? extends Enum<?>> reasons) {
      reason = Field.choice(REASON.name(), reasons);
      return this;
    }

    public Builder kinds(Kind... kinds) {
      entities.addAll(List.of(kinds));
      return this;
    }

    public Builder events(EventKind... events) {
      happenings.addAll(List.of(events));
      return this;
    }

    public Builder series(Series... series) {
      charts.addAll(List.of(series));
      return this;
    }

    public Schema build() {
      List<Kind> kinds = new ArrayList<>(List.of(new Kind(ACTION, action), SEATS));
      kinds.addAll(entities);
      EventKind refused =
          EventKind.of(
              REFUSED,
              "Seat {seat} had {count} refused: {reason}",
              SEAT,
              REFUSED_ACTION,
              reason,
              COUNT);
      List<EventKind> events = new ArrayList<>(List.of(FAULT, refused));
      events.addAll(happenings);
      return new Schema(kinds, events, charts);
    }
  }
}
