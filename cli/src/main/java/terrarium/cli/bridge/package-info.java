/** The JVM's side of the Python package. Its messages are private to the two. */
@NullMarked
package terrarium.cli.bridge;

import org.jspecify.annotations.NullMarked;
