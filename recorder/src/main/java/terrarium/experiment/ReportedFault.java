package terrarium.experiment;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A new fault in a {@link Report}'s JSON. The replay is null if the match was lost. */
record ReportedFault(String cause, int pairs, @Nullable String replay, int tick, String message) {
  private static final int MESSAGE_LINES = 6;

  /** Keeps an example of each, and adds its paragraph to the lines. */
  static List<ReportedFault> of(List<NewFaults.Fault> faults, KeptReplays kept, List<String> lines)
      throws IOException {
    List<ReportedFault> reported = new ArrayList<>();
    for (NewFaults.Fault fault : faults) {
      Path replay =
          fault.example().outcome() == null ? null : kept.keep(fault.example().replay(), "fault");
      lines.add("");
      lines.add(
          "New fault: "
              + fault.cause().replace('_', ' ')
              + ", in "
              + fault.seeds()
              + (fault.seeds() == 1 ? " pair" : " pairs")
              + " of matches, first on seed "
              + fault.example().order().setup().seed());
      fault
          .message()
          .lines()
          .limit(MESSAGE_LINES)
          .forEach(text -> lines.add("    " + text.replace("\t", "  ")));
      if (replay != null) {
        lines.add("  " + kept.viewCommand(List.of(replay), "--tick", String.valueOf(fault.tick())));
      }
      reported.add(
          new ReportedFault(
              fault.cause(),
              fault.seeds(),
              replay == null ? null : replay.toString(),
              fault.tick(),
              fault.message()));
    }
    return reported;
  }
}
