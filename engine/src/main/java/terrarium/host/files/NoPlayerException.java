package terrarium.host.files;

import terrarium.game.InputException;

/** A file or folder holds no player at all, as opposed to a broken one. */
public final class NoPlayerException extends InputException {
  private static final long serialVersionUID = 1;

  public NoPlayerException(String message) {
    super(message);
  }
}
