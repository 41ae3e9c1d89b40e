/** The zstd frames of a replay, and the markers and seek table around them. */
@NullMarked
package terrarium.replay.container;

import org.jspecify.annotations.NullMarked;
