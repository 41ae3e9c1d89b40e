/** The tests that every game inherits, which take JUnit 5, and the means to write its own. */
@NullMarked
@Supported
package terrarium.testkit;

import org.jspecify.annotations.NullMarked;
import terrarium.world.Supported;
