package terrarium.games.agentworld;

import java.util.stream.IntStream;
import terrarium.game.Rng;

/** The numbers of a grid's empty squares, of which one can be drawn at once. */
final class EmptySquares {
  /** All the squares, with the empty ones first. */
  private final int[] squares;

  private final int[] places;
  private int count;

  EmptySquares(int all) {
    squares = IntStream.range(0, all).toArray();
    places = squares.clone();
    count = all;
  }

  void add(int square) {
    if (places[square] >= count) {
      moveTo(count++, square);
    }
  }

  void remove(int square) {
    if (places[square] < count) {
      moveTo(--count, square);
    }
  }

  int any(Rng random) {
    return squares[random.nextInt(count)];
  }

  private void moveTo(int place, int square) {
    int other = squares[place];
    squares[places[square]] = other;
    places[other] = places[square];
    squares[place] = square;
    places[square] = place;
  }
}
