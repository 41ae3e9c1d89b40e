/**
 * The work that touches what groups sent. Each piece has a JVM of its own, apart from the server.
 */
@NullMarked
package terrarium.classroom.tasks;

import org.jspecify.annotations.NullMarked;
