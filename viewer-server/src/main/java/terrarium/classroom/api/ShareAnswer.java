package terrarium.classroom.api;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.store.Share;

/**
 * A shared replay.
 *
 * @param to null for the whole class
 */
public record ShareAnswer(
    long id,
    String from,
    @Nullable String to,
    Instant at,
    String title,
    boolean keepsNotes,
    Share.State state,
    Share.@Nullable Verdict verdict,
    @Nullable String report,
    @Nullable String replay,
    List<RemarkAnswer> remarks) {}
