package terrarium.cli.options;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import terrarium.check.JUnitReport;
import terrarium.cli.Context;
import terrarium.replay.OutputFormat;

/** The option that asks for a report for a CI server. */
public final class JUnitOption {
  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write the results as JUnit XML")
  @Nullable Path file;

  /** Call it once the inputs are known. */
  public void claim(Context context) throws IOException {
    if (file != null) {
      context.outputs().writes(file, OutputFormat.JUNIT);
    }
  }

  public void write(JUnitReport report) throws IOException {
    if (file != null) {
      report.write(file);
    }
  }
}
