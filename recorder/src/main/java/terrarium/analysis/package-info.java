/** Standings, and the statistics behind them. */
@NullMarked
package terrarium.analysis;

import org.jspecify.annotations.NullMarked;
