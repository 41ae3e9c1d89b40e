package terrarium.classroom.api;

import org.jspecify.annotations.Nullable;

/** A remark to add to a practice match or a shared replay, under the caller's name. */
public record RemarkRequest(
    @Nullable Integer tick, @Nullable String text, @Nullable String entity) {}
