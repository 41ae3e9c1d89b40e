package terrarium.game;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Something that a user gave cannot be used. The message says where, why and what to do. */
public class InputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** An error at a line of a file, counted from 1. */
  public static InputException at(String file, int line, String problem) {
    return new InputException(file + ":" + line + ": " + problem);
  }

  public static InputException unreadable(Path file, IOException cause) {
    return new InputException(file + ": " + reason(cause), cause);
  }

  /** An I/O failure in a few words, without the path that its own message repeats. */
  public static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder; check the path";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof FileAlreadyExistsException exists) {
      return exists.getFile() + " is in the way";
    }
    return String.valueOf(
        failure instanceof FileSystemException system ? system.getReason() : failure.getMessage());
  }
}
