/** The contract between a game and the rest of Terrarium. */
@NullMarked
package terrarium.game;

import org.jspecify.annotations.NullMarked;
