/** Reads players' logs and faults out of replays, and groups the faults that are one bug. */
@NullMarked
package terrarium.analysis.logs;

import org.jspecify.annotations.NullMarked;
