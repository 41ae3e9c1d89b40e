/** Writes replays and results out: JSON, text, reports, and shared or repaired copies. */
@NullMarked
package terrarium.export;

import org.jspecify.annotations.NullMarked;
