/** The tests that every game inherits. Using them takes JUnit 5. */
@NullMarked
@Supported
package terrarium.testkit;

import org.jspecify.annotations.NullMarked;
import terrarium.world.Supported;
