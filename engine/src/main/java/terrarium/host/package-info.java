/** Turns what a user typed after {@code -p} into players that cannot spoil one another's game. */
@NullMarked
package terrarium.host;

import org.jspecify.annotations.NullMarked;
