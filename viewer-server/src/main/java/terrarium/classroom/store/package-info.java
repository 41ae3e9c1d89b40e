/**
 * What a class keeps in SQLite: accounts, hand-ins, practice matches, shared replays and rounds.
 */
@NullMarked
package terrarium.classroom.store;

import org.jspecify.annotations.NullMarked;
