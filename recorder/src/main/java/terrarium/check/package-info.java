/** Makes replays trustworthy and useful: verify, diff, fork, repair, share, test and hunt. */
@NullMarked
package terrarium.check;

import org.jspecify.annotations.NullMarked;
