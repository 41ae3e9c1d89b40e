/** Replays in other formats. */
@NullMarked
package terrarium.export;

import org.jspecify.annotations.NullMarked;
