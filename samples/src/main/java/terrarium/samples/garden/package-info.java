/** Garden's built-in players. They use only what any player can. */
@NullMarked
package terrarium.samples.garden;

import org.jspecify.annotations.NullMarked;
