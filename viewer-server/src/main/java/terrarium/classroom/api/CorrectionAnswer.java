package terrarium.classroom.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An exception that was made. With no group, it concerns them all. */
public record CorrectionAnswer(
    Instant at, String by, @Nullable String round, @Nullable String group, String text) {}
