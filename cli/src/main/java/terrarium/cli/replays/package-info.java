/** The commands that read replays. */
@NullMarked
package terrarium.cli.replays;

import org.jspecify.annotations.NullMarked;
