/** Charges players for their time, and stops those that pass a limit. */
@NullMarked
package terrarium.host.clock;

import org.jspecify.annotations.NullMarked;
