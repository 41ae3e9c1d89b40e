package terrarium.games.ants;

/** All that a player is told before it hands over its brain. */
public record AntsView(Colour colour) {}
