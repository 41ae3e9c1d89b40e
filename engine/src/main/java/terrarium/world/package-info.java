/**
 * The state of a game: a schema, and the columns that the rules write and everything else reads.
 */
@NullMarked
package terrarium.world;

import org.jspecify.annotations.NullMarked;
