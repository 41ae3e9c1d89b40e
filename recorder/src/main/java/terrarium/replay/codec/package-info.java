/** Ticks, events, schemas and charts, to and from their messages. */
@NullMarked
package terrarium.replay.codec;

import org.jspecify.annotations.NullMarked;
