/** The commands under {@code terrarium ants}. */
@NullMarked
package terrarium.cli.ants;

import org.jspecify.annotations.NullMarked;
