/** Runs a course's folder of AgentWorld environments and agents. */
@NullMarked
package terrarium.tools.agentworld;

import org.jspecify.annotations.NullMarked;
