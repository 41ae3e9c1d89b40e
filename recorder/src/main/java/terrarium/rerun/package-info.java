/** All that plays the rules again: expand, verify, diff, fork, test and hunt. */
@NullMarked
package terrarium.rerun;

import org.jspecify.annotations.NullMarked;
