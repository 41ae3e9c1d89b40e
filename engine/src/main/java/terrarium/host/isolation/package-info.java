/** Keeps players apart: a JVM for each seat, and the sandbox. */
@NullMarked
package terrarium.host.isolation;

import org.jspecify.annotations.NullMarked;
