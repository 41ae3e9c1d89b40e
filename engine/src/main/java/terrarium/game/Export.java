package terrarium.game;

import java.util.function.Function;
import terrarium.world.World;

/**
 * A file that a game can make from its last state.
 *
 * @param option the long option of {@code run} that names the file
 */
public record Export(String option, String help, Function<World, String> text) {}
