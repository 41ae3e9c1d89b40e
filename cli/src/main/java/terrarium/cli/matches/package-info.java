/** The commands that play single matches, and that start players and games. */
@NullMarked
package terrarium.cli.matches;

import org.jspecify.annotations.NullMarked;
