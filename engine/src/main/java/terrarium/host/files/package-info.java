/** Which files make up a player, and where Terrarium keeps its own. */
@NullMarked
package terrarium.host.files;

import org.jspecify.annotations.NullMarked;
