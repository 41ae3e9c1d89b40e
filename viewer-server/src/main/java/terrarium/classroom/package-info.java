/** A class's folder, its {@code class.yaml} and its limits. */
@NullMarked
package terrarium.classroom;

import org.jspecify.annotations.NullMarked;
