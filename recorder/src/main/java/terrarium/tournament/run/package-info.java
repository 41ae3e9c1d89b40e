/** Plays a plan's matches in worker JVMs, into a folder of results. */
@NullMarked
package terrarium.tournament.run;

import org.jspecify.annotations.NullMarked;
