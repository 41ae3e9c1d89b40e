/** What is known of the replays in a folder, kept in the cache so that each is read once. */
@NullMarked
package terrarium.tournament.index;

import org.jspecify.annotations.NullMarked;
