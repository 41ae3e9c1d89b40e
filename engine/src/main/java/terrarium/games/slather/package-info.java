/** Slather, in which cells grow and divide on a torus. docs/slather.md has the rules. */
@NullMarked
@Supported
package terrarium.games.slather;

import org.jspecify.annotations.NullMarked;
import terrarium.world.Supported;
