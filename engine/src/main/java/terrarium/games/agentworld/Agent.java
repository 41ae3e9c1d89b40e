package terrarium.games.agentworld;

import terrarium.player.Player;

/** Controls one agent. It is asked once a turn, at the same moment as all the others. */
public interface Agent extends Player<AgentView, AgentAction> {}
