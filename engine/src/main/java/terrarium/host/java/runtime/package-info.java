/** What a Java player's rewritten code runs against: its seat's own share of the JVM. */
@NullMarked
package terrarium.host.java.runtime;

import org.jspecify.annotations.NullMarked;
