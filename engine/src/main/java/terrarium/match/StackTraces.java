package terrarium.match;

import java.lang.reflect.InvocationTargetException;
import java.util.Set;
import java.util.TreeSet;

/** Prints what a player threw, without the engine's frames, and the same way on every run. */
public final class StackTraces {
  private static final int MAX_FRAMES = 24;
  private static final int MAX_CAUSES = 4;
  private static final int MAX_MESSAGE_CHARS = 1000;

  private StackTraces() {}

  public static String describe(Throwable thrown) {
    StringBuilder text = new StringBuilder();
    Throwable link = thrown;
    for (int depth = 0; link != null && depth < MAX_CAUSES; depth++, link = link.getCause()) {
      if (link instanceof InvocationTargetException
          || link instanceof ExceptionInInitializerError) {
        continue;
      }

      text.append(text.isEmpty() ? "" : "\nCaused by: ").append(shortened(headline(link)));
      text.append(link instanceof StackOverflowError ? cycle(link) : frames(link.getStackTrace()));
    }
    return text.toString();
  }

  public static String shortened(String message) {
    return message.substring(0, Math.min(message.length(), MAX_MESSAGE_CHARS));
  }

  /** The innermost frames, down to where the engine called the player, one to a line. */
  public static String frames(StackTraceElement[] stack) {
    StringBuilder text = new StringBuilder();
    int shown = 0;
    for (StackTraceElement frame : stack) {
      String owner = frame.getClassName();
      if (owner.equals(DirectController.class.getName()) || shown == MAX_FRAMES) {
        break;
      }
      if (!owner.startsWith("terrarium.host.") && !owner.contains(".reflect.")) {
        text.append("\n\tat ").append(method(frame)).append('(').append(frame.getFileName());
        text.append(frame.getLineNumber() > 0 ? ":" + frame.getLineNumber() : "").append(')');
        shown++;
      }
    }
    return text.toString();
  }

  /** Where the stack runs out varies from run to run; the methods that fill it do not. */
  private static String cycle(Throwable overflow) {
    StackTraceElement[] stack = overflow.getStackTrace();
    Set<String> methods = new TreeSet<>();
    for (int i = stack.length / 2; i < stack.length && methods.size() < MAX_FRAMES; i++) {
      methods.add("\n\tin " + method(stack[i]) + "(" + stack[i].getFileName() + "), over and over");
    }
    return String.join("", methods);
  }

  private static String method(StackTraceElement frame) {
    // The host renames initialisers and enums' constructors, so that it can run them again.
    return frame.getClassName()
        + "."
        + frame.getMethodName().replaceFirst("^\\$(clinit|init)(\\$.*)?$", "<$1>");
  }

  private static String headline(Throwable thrown) {
    try {
      return thrown.toString();
    } catch (RuntimeException | Error e) {
      // A player's own exception class can fail in getMessage.
      return thrown.getClass().getName();
    }
  }
}
