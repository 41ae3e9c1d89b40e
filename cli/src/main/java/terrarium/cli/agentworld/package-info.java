/** The commands under {@code terrarium agentworld}. */
@NullMarked
package terrarium.cli.agentworld;

import org.jspecify.annotations.NullMarked;
