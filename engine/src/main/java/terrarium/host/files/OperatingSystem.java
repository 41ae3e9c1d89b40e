package terrarium.host.files;

import java.io.File;

/** The system that this JVM runs on. */
public final class OperatingSystem {
  public static final boolean IS_WINDOWS = File.separatorChar == '\\';

  private OperatingSystem() {}
}
