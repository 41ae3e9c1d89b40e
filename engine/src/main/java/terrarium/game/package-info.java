/** The contract between a game and the rest of Terrarium. */
@NullMarked
@Supported
package terrarium.game;

import org.jspecify.annotations.NullMarked;
import terrarium.world.Supported;
