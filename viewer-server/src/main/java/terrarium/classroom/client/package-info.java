/** What the commands use to speak to a class server. */
@NullMarked
package terrarium.classroom.client;

import org.jspecify.annotations.NullMarked;
