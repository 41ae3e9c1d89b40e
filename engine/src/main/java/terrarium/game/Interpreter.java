package terrarium.game;

import java.util.List;

/**
 * A command that runs a player's file and speaks the player protocol for it.
 *
 * @param ifMissing what to tell a user who lacks the command's program
 */
public record Interpreter(List<String> command, String ifMissing) {}
