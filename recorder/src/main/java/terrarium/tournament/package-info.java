/** Plans many matches, has them played, and keeps them in a folder. */
@NullMarked
package terrarium.tournament;

import org.jspecify.annotations.NullMarked;
