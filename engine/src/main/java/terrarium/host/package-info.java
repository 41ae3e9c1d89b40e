/** Turns an entry of a list of players into something that can be seated. */
@NullMarked
package terrarium.host;

import org.jspecify.annotations.NullMarked;
