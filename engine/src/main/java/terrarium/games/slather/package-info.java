/** Slather, in which cells grow and divide on a torus. docs/slather.md has the rules. */
@NullMarked
package terrarium.games.slather;

import org.jspecify.annotations.NullMarked;
