package terrarium.analysis.logs;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.player.Note;
import terrarium.replay.TickRange;

/**
 * Which entries are wanted.
 *
 * @param seat a name, a tournament's group, or in one file a number; null for all
 * @param text what an entry's text or cause must hold, in either case; null for anything
 */
public record LogFilter(
    @Nullable String seat, TickRange ticks, @Nullable Pattern text, boolean faultsOnly) {
  boolean passes(LogEntry entry) {
    return ticks.contains(entry.tick())
        && (!faultsOnly || entry.type() == Note.Type.FAULT)
        && (text == null
            || Stream.of(entry.cause(), entry.text())
                .anyMatch(part -> part != null && text.matcher(part).find()));
  }
}
