package terrarium.games.lunch;

import terrarium.player.Player;

/** Controls one person. It is asked once a tick, at the same moment as the rest of the family. */
public interface LunchPlayer extends Player<LunchView, LunchAction> {}
