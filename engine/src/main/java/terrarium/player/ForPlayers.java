package terrarium.player;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class of a game's that players may use, though no view or action leads to it. A player
 * that uses it still runs at full speed in the sandbox. So its public members must only compute:
 * they must reach no file, and no state that is static or the match's.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ForPlayers {}
