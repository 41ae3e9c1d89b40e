/** Opens, reads and writes replay files. Nothing here runs a game's rules. */
@NullMarked
package terrarium.replay;

import org.jspecify.annotations.NullMarked;
