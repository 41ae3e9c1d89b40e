package coins;

import terrarium.player.Player;

/** What a player of Coins implements. */
public interface Runner extends Player<Runner.View, Runner.Step> {

  /** A square of the board. */
  record Square(int x, int y) {}

  /** What a runner sees. */
  record View(Square me, Square coin) {}

  /** Each part is -1, 0 or 1. */
  record Step(int dx, int dy) {}
}
