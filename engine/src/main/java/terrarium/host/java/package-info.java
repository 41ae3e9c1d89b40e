/** Compiles, rewrites and loads Java players. */
@NullMarked
package terrarium.host.java;

import org.jspecify.annotations.NullMarked;
