/** The command line. It parses options and prints results; the work is done elsewhere. */
@NullMarked
package terrarium.cli;

import org.jspecify.annotations.NullMarked;
