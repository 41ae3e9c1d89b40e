package terrarium.game;

import java.nio.file.Path;
import java.util.List;

/**
 * A command that runs a player's file and speaks the player protocol for it.
 *
 * @param ifMissing what to tell a user who lacks the command's program
 * @param runtime the game's own files and folders that the command needs, which a sandbox shows too
 */
public record Interpreter(List<String> command, String ifMissing, List<Path> runtime) {}
