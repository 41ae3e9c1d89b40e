/** Plays matches in the workers of a pool. */
@NullMarked
package terrarium.play;

import org.jspecify.annotations.NullMarked;
