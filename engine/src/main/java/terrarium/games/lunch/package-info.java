/** Lunch: a family tries to finish a picnic before monkeys and geese take it. */
@NullMarked
@Supported
package terrarium.games.lunch;

import org.jspecify.annotations.NullMarked;
import terrarium.world.Supported;
