package terrarium.game;

import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Schema;

/** How to tell which seat an entity of some kind belongs to. See {@link Game#ownerOf}. */
public sealed interface Owner {
  /** They are part of the world, and no seat's. */
  record Nobody() implements Owner {}

  /** Each seat has one, whose id is the seat's number. */
  record SeatOfSameId() implements Owner {}

  /** They all belong to seat 0, as in a game for one player. */
  record FirstSeat() implements Owner {}

  /** The integer that this field stores is the seat's number. */
  record SeatIn(Field field) implements Owner {}

  /** What a schema alone tells: the seat that the kind's first reference to a seat holds. */
  static Owner declaredBy(Kind kind) {
    return kind.fields().stream()
        .filter(field -> field.target().equals(Schema.SEATS.name()))
        .findFirst()
        .<Owner>map(SeatIn::new)
        .orElseGet(Nobody::new);
  }
}
