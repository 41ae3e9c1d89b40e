/** Reads a tournament file into a plan: its players, settings and line-ups. */
@NullMarked
package terrarium.tournament.plan;

import org.jspecify.annotations.NullMarked;
