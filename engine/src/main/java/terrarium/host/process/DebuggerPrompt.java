package terrarium.host.process;

/**
 * Watches a program's output for the prompt of Python's debugger, which would take requests for
 * commands. No line end follows the prompt, so this looks at bytes.
 */
final class DebuggerPrompt {
  private static final String PROMPT = "\n(Pdb) ";

  private int matched;
  private volatile boolean wasSeen;

  void watch(int next) {
    matched = next == PROMPT.charAt(matched) ? matched + 1 : next == '\n' ? 1 : 0;
    if (matched == PROMPT.length()) {
      matched = 0;
      wasSeen = true;
    }
  }

  boolean wasSeen() {
    return wasSeen;
  }
}
