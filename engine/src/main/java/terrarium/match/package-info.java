/** The match loop: it joins a game's rules to players or to a recording, and checks invariants. */
@NullMarked
package terrarium.match;

import org.jspecify.annotations.NullMarked;
