/** The commands that compare and tune players. */
@NullMarked
package terrarium.cli.experiments;

import org.jspecify.annotations.NullMarked;
