/** Regression tests and hunts with a user's own checks, and what a player's unit tests call. */
@NullMarked
package terrarium.check;

import org.jspecify.annotations.NullMarked;
