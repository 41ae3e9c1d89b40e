/** Options and text that several commands share. */
@NullMarked
package terrarium.cli.options;

import org.jspecify.annotations.NullMarked;
