/** Plays a tournament's matches on Apache Spark. */
@NullMarked
package terrarium.cluster;

import org.jspecify.annotations.NullMarked;
