/** Garden, in which one layout of plants is left to grow. docs/garden.md has the rules. */
@NullMarked
@Supported
package terrarium.games.garden;

import org.jspecify.annotations.NullMarked;
import terrarium.world.Supported;
