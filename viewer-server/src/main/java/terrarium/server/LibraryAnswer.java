package terrarium.server;

import java.util.List;

/**
 * The answer of {@code /api/library}.
 *
 * @param tournaments the folders that hold one
 */
public record LibraryAnswer(List<MatchRow> matches, List<String> tournaments) {}
