/** What a player's own unit tests call. */
@NullMarked
package terrarium.check;

import org.jspecify.annotations.NullMarked;
