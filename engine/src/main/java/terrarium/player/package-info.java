/** What a Java player of any game implements and is given. */
@NullMarked
package terrarium.player;

import org.jspecify.annotations.NullMarked;
