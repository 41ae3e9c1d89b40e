/** Writes and reads replay files, as docs/format.md specifies them. */
@NullMarked
package terrarium.replay;

import org.jspecify.annotations.NullMarked;
