/** The commands that run a class, and those that speak to its server. */
@NullMarked
package terrarium.cli.classroom;

import org.jspecify.annotations.NullMarked;
