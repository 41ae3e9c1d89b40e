/** Slather's built-in players. They use only what any player can. */
@NullMarked
package terrarium.samples.slather;

import org.jspecify.annotations.NullMarked;
