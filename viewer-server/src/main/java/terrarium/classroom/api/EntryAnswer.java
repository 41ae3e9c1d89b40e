package terrarium.classroom.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.store.Entry;

/**
 * A group's place in a round.
 *
 * @param reason on_time, extension, let_in, refused, late or none
 * @param late its active version, if that came too late to play
 * @param letIn the version that plays from the next freeze on, however late it is
 */
public record EntryAnswer(
    @Nullable Integer version,
    Entry.Reason reason,
    @Nullable Integer late,
    @Nullable Integer letIn,
    @Nullable Instant extension) {}
