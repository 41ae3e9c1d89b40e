/** Writes a working player or game for a newcomer to start from. */
@NullMarked
package terrarium.scaffold;

import org.jspecify.annotations.NullMarked;
