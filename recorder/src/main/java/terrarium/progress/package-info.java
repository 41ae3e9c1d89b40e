/** How far long work has come, for whoever shows it. */
@NullMarked
package terrarium.progress;

import org.jspecify.annotations.NullMarked;
