package terrarium.classroom.api;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.store.HandIn;

/** One version of a group's player. */
public record HandInAnswer(
    String group,
    int version,
    Instant at,
    String name,
    @Nullable String entry,
    Map<String, String> settings,
    long bytes,
    HandIn.State state,
    @Nullable String report,
    boolean active,
    boolean hasFiles) {}
