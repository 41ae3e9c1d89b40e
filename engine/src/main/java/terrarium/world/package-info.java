/**
 * The state of a game: a schema, and the columns that the rules write and everything else reads.
 */
@NullMarked
@Supported
package terrarium.world;

import org.jspecify.annotations.NullMarked;
