/** The interface of the 2019 course's simulator, so that its players run unmodified. */
@NullMarked
package lunch.sim;

import org.jspecify.annotations.NullMarked;
