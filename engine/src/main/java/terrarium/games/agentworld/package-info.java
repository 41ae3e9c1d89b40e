/** AgentWorld, a game of survival on a grid. docs/agentworld.md has the rules. */
@NullMarked
@Supported
package terrarium.games.agentworld;

import org.jspecify.annotations.NullMarked;
import terrarium.world.Supported;
