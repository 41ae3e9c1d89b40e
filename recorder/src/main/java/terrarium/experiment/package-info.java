/** Compares two players, and searches for one's best settings, by matches played in pairs. */
@NullMarked
package terrarium.experiment;

import org.jspecify.annotations.NullMarked;
