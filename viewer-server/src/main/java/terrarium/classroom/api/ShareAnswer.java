package terrarium.classroom.api;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.store.Share;

/**
 * A shared replay. Only its sender and the instructor see it until its state is shared.
 *
 * @param to null for the whole class
 * @param state checking, shared or refused
 * @param verdict of the file as it was uploaded: verified, failed, or unproven if it could not be
 *     played again
 * @param report what the verdict rests on, or why the file was refused
 * @param remarks oldest first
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
