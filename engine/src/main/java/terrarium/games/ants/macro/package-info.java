/** Compiles the macro language of docs/ants.md to the lines of a brain. */
@NullMarked
package terrarium.games.ants.macro;

import org.jspecify.annotations.NullMarked;
