/** Finds a Python player's entry and interpreter, and checks its syntax. */
@NullMarked
package terrarium.host.python;

import org.jspecify.annotations.NullMarked;
