package terrarium.classroom.work;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.host.isolation.Isolation;

/**
 * How a class is served.
 *
 * @param jobs how many matches of a round, or checks, run at a time
 * @param log takes messages for the server's owner
 */
public record ClassOptions(
    Games games,
    Isolation isolation,
    int jobs,
    @Nullable Integer workerMemoryMb,
    Consumer<String> log) {}
