/**
 * The interface that players of the 2016 Slather course were written against. Its names are fixed
 * by them.
 */
@NullMarked
@Supported
package slather.sim;

import org.jspecify.annotations.NullMarked;
import terrarium.world.Supported;
