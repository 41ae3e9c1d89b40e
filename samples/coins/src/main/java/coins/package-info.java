/** A tiny game that shows how to add one. docs/adding-a-game.md walks through it. */
@NullMarked
package coins;

import org.jspecify.annotations.NullMarked;
