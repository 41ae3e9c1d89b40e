/** Standings and SQL over many replays. */
@NullMarked
package terrarium.analysis;

import org.jspecify.annotations.NullMarked;
