package terrarium.classroom.client;

import java.net.HttpURLConnection;
import terrarium.game.InputException;

/** The server understood a request, and would not do it. */
public final class Refusal extends InputException {
  private static final long serialVersionUID = 1;

  private final int status;

  Refusal(int status, String reason) {
    super(reason);
    this.status = status;
  }

  /** Whether the thing is not there, or not for this caller to see. */
  boolean isAbsence() {
    return status == HttpURLConnection.HTTP_NOT_FOUND;
  }
}
