/** Replays as SQL tables, which are built only as far as a query needs them. */
@NullMarked
package terrarium.analysis.sql;

import org.jspecify.annotations.NullMarked;
