package terrarium.host.pool;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A record that a worker sends while it is at a request, or that it gets in reply. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public interface Message {
  /** Takes a worker's messages, on a thread of the pool's. */
  interface Listener {
    Listener NONE = message -> null;

    /**
     * Returns the reply to a message that was {@linkplain Worker#ask asked}, and null to any other.
     */
    @Nullable Message hear(Message message) throws IOException;
  }

  /** The next bytes of the request's {@linkplain Worker#output output}. */
  record Output(byte[] bytes) implements Message {}

  record Progress(String line) implements Message {}

  /** The last message of a request. All but an answer are a text. */
  record Finished(Ending ending, byte[] content) implements Message {}

  /** How a request ended. After one of the last two, its worker is not used again. */
  enum Ending {
    ANSWERED,
    BAD_INPUT,
    HOST_FAILED,
    LOST
  }
}
