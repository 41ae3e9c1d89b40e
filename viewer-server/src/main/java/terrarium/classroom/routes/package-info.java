/** The class server: its routes, who may use each, and what they answer. */
@NullMarked
package terrarium.classroom.routes;

import org.jspecify.annotations.NullMarked;
