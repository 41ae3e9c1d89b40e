/** Lunch's built-in players. They use only what any player can. */
@NullMarked
package terrarium.samples.lunch;

import org.jspecify.annotations.NullMarked;
