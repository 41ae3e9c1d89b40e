package terrarium.host;

import java.util.function.Function;
import terrarium.host.files.PlayerPaths;
import terrarium.match.Entrant;

/**
 * The player in a file or folder. A launcher is made only for one that is to be seated.
 *
 * @param description its language and entry, in a few words
 */
record FoundPlayer(
    PlayerPaths paths, String description, Function<Launchers, Entrant.Launcher> launcher) {}
