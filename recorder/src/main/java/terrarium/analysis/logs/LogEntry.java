package terrarium.analysis.logs;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import terrarium.player.Note;

/**
 * A line that a player printed, a mark that it set, or a fault that it had.
 *
 * @param cause null unless it is a fault
 * @param text null for a fault whose message the replay does not hold
 */
public record LogEntry(
    Path replay,
    int tick,
    int seat,
    String name,
    Note.Type type,
    @Nullable String cause,
    @Nullable String text) {}
