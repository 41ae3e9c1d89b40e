/** What a Java player of any game implements and is given. */
@NullMarked
@Supported
package terrarium.player;

import org.jspecify.annotations.NullMarked;
import terrarium.world.Supported;
