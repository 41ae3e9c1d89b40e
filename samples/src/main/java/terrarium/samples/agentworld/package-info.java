/** AgentWorld's built-in players. They use only what any player can. */
@NullMarked
package terrarium.samples.agentworld;

import org.jspecify.annotations.NullMarked;
