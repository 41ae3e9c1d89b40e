/** The JSON that a class server and its clients exchange. */
@NullMarked
package terrarium.classroom.api;

import org.jspecify.annotations.NullMarked;
