/** Serves the viewer, the replays of one folder, and a small JSON API. */
@NullMarked
package terrarium.server;

import org.jspecify.annotations.NullMarked;
