/** Warm JVMs that take typed requests: the one way in which work is done in another JVM. */
@NullMarked
package terrarium.host.pool;

import org.jspecify.annotations.NullMarked;
