/** Ants, the game of the 2004 ICFP Programming Contest. docs/ants.md has the rules. */
@NullMarked
@Supported
package terrarium.games.ants;

import org.jspecify.annotations.NullMarked;
import terrarium.world.Supported;
