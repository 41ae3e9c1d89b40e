package terrarium.games.slather;

import terrarium.player.Player;

/**
 * Decides for every cell of one species, one at a time. The answer must follow from the view alone:
 * a cell's byte is its only memory.
 */
public interface SlatherPlayer extends Player<SlatherView, SlatherAction> {}
