package terrarium.classroom.api;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.store.HandIn;

/**
 * One version of a group's player.
 *
 * @param version counts from 1
 * @param at when the upload ended
 * @param state checking, accepted, refused or withdrawn
 * @param report what the check found, or the file, line and cause of a refusal
 * @param active whether it is the version that plays
 * @param hasFiles whether its archive is still there
 */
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
