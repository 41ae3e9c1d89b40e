/** The built-in ants, which are programs in the macro language. */
@NullMarked
package terrarium.samples.ants;

import org.jspecify.annotations.NullMarked;
