package terrarium.analysis.pictures;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import terrarium.game.Owner;
import terrarium.world.Event;
import terrarium.world.EventKind;
import terrarium.world.Field;
import terrarium.world.Schema;

/** Where the events of one kind happen, and to whom. */
final class EventLocator {
  private record Reference(Field field, EntityLocator target) {}

  private final EventKind kind;
  private final List<EntityLocator> entities;
  private final boolean hasOwnPosition;
  private final @Nullable Reference subject;
  private final @Nullable ToIntFunction<Event> seat;

  EventLocator(EventKind kind, List<EntityLocator> entities) {
    this.kind = kind;
    this.entities = entities;
    hasOwnPosition = EntityLocator.havePosition(kind.fields());
    subject = referenceTo(EntityLocator::isPlaced).or(this::entityOfSeat).orElse(null);
    seat =
        seatField()
            .map(EventLocator::reader)
            .or(() -> referenceTo(EntityLocator::isOwned).map(EventLocator::ownerReader))
            .or(() -> ownersField().map(EventLocator::reader))
            .orElse(null);
  }

  Layer layer() {
    String unit =
        EntityLocator.coordinateIn(kind.fields(), "x")
            .map(Field::unit)
            .orElse(subject == null ? "" : subject.target().unit());
    return new Layer(
        kind.name(),
        true,
        kind.onTimeline(),
        seat != null,
        subject == null ? "" : subject.target().name(),
        unit);
  }

  int seatOf(Event event) {
    return seat == null ? Field.NONE : seat.applyAsInt(event);
  }

  /** The entity to select in the viewer, if it is still there. */
  int subjectOf(Event event) {
    int id = subject == null ? Field.NONE : event.get(subject.field());
    return subject != null && id >= 0 && subject.target().table.has(id) ? id : Field.NONE;
  }

  /** NaN if it has no place. */
  double x(Event event) {
    if (hasOwnPosition) {
      return coordinate(event, "x");
    }
    return subject == null ? Double.NaN : subject.target().x(event.get(subject.field()));
  }

  double y(Event event) {
    if (hasOwnPosition) {
      return coordinate(event, "y");
    }
    return subject == null ? Double.NaN : subject.target().y(event.get(subject.field()));
  }

  private double coordinate(Event event, String name) {
    Field field = EntityLocator.coordinateIn(kind.fields(), name).orElseThrow();
    return EntityLocator.numberOf(field, event.get(field));
  }

  private Optional<Reference> referenceTo(Predicate<EntityLocator> wanted) {
    return kind.fields().stream()
        .flatMap(
            field ->
                entities.stream()
                    .filter(target -> target.name().equals(field.target()) && wanted.test(target))
                    .map(target -> new Reference(field, target)))
        .findFirst();
  }

  /** A fault names only a seat, which has a place if it is one entity. */
  private Optional<Reference> entityOfSeat() {
    return seatField()
        .flatMap(
            field ->
                entities.stream()
                    .filter(
                        target -> target.owner instanceof Owner.SeatOfSameId && target.isPlaced())
                    .findFirst()
                    .map(target -> new Reference(field, target)));
  }

  private Optional<Field> seatField() {
    return kind.fields().stream()
        .filter(field -> field.target().equals(Schema.SEATS.name()))
        .findFirst();
  }

  /** A field that the event shares with entities, in which it is the seat. */
  private Optional<Field> ownersField() {
    return kind.fields().stream()
        .filter(
            field ->
                entities.stream()
                    .anyMatch(
                        each ->
                            each.owner instanceof Owner.SeatIn stored
                                && stored.field().name().equals(field.name())))
        .findFirst();
  }

  private static ToIntFunction<Event> reader(Field field) {
    return event -> event.get(field);
  }

  private static ToIntFunction<Event> ownerReader(Reference reference) {
    return event -> reference.target().seatOf(event.get(reference.field()));
  }
}
