/** The interface of the 2019 course's simulator, so that its players run unmodified. */
@NullMarked
@Supported
package lunch.sim;

import org.jspecify.annotations.NullMarked;
import terrarium.world.Supported;
