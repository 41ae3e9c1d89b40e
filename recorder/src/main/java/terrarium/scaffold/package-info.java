/** Writes a working player for a newcomer to start from. */
@NullMarked
package terrarium.scaffold;

import org.jspecify.annotations.NullMarked;
