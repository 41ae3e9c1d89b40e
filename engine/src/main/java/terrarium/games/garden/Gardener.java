package terrarium.games.garden;

import terrarium.player.Player;

/**
 * Chooses a layout, once. One that searches until its time is up should {@link
 * terrarium.player.Seat#offer} each better layout, because the last offer is then planted.
 */
public interface Gardener extends Player<GardenView, Layout> {}
