package terrarium.host;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import terrarium.host.files.PlayerPaths;
import terrarium.host.java.JavaPlayer;
import terrarium.match.Entrant;

/**
 * The player in a file or folder. A launcher is made only for one that is to be seated.
 *
 * @param description its language and entry, in a few words
 * @param java null for any other kind of player
 */
record FoundPlayer(
    PlayerPaths paths,
    String description,
    @Nullable JavaPlayer java,
    Function<Launchers, Entrant.Launcher> launcher) {}
