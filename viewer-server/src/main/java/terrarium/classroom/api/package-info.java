/** The JSON that a class server and its clients exchange. docs/class-api.md describes the keys. */
@NullMarked
package terrarium.classroom.api;

import org.jspecify.annotations.NullMarked;
