package terrarium.host.java;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terrarium.host.java.runtime.SharedJvmError;
import terrarium.match.Fault;

/** Looks at what the seats of one JVM share, before a fault is put down to one of them. */
final class SharedJvmCheck {
  private static final Pattern SPOILT_CLASS =
      Pattern.compile("Could not initialize class ([\\w.$]+)");
  private static final File ANY_FILE = new File(System.getProperty("java.home"), "lib/modules");

  private SharedJvmCheck() {}

  /** A class of the JDK's whose initialiser ran out of stack in one seat stays unusable for all. */
  static void requireNoSpoiltClass(Fault fault, PlayerCode code) {
    Matcher spoilt = SPOILT_CLASS.matcher(String.valueOf(fault.getMessage()));
    if (spoilt.find() && !code.classes().classes().containsKey(spoilt.group(1))) {
      throw new SharedJvmError(spoilt.group(1) + " could not be initialised");
    }
  }

  static void requireFilesCanBeOpened() {
    try {
      new FileInputStream(ANY_FILE).close();
    } catch (IOException e) {
      if (ANY_FILE.exists()) {
        throw new SharedJvmError("too many files are open");
      }
    }
  }
}
