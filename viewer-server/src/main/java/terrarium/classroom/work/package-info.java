/** What a running class does with hand-ins, practice matches, shared replays and rounds. */
@NullMarked
package terrarium.classroom.work;

import org.jspecify.annotations.NullMarked;
