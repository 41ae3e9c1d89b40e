/** Decides whether a Java player only computes, and so may share a JVM with strangers. */
@NullMarked
package terrarium.host.java.plain;

import org.jspecify.annotations.NullMarked;
