/** Runs players that are programs, and speaks the player protocol with them. */
@NullMarked
package terrarium.host.process;

import org.jspecify.annotations.NullMarked;
