/** The commands that play many matches, and analyse them. */
@NullMarked
package terrarium.cli.tournaments;

import org.jspecify.annotations.NullMarked;
