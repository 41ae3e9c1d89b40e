package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@Timeout(120)
class DebuggerIT {
  @TempDir Path folder;

  /** As jdb does, it sets the breakpoint in the first class of that name, and in no other. */
  @Test
  void aBreakpointInAPlayerStopsAFork() throws Exception {
    Path parent = folder.resolve("a");
    Run.of("run lunch -T 3 -p idle -o %s", parent).succeeded();
    LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
    Map<String, Connector.Argument> arguments = connector.defaultArguments();
    arguments
        .get("options")
        .setValue("-Dterrarium.cache=" + folder.resolve("cache") + " -cp " + Run.JAR);
    arguments
        .get("main")
        .setValue(
            "terrarium.cli.Main fork %s --at 1 --seat 2=%s --no-timeout -o %s"
                .formatted(parent, Players.java(folder, "", ""), folder.resolve("b")));
    VirtualMachine jvm = connector.launch(arguments);
    ClassPrepareRequest loading = jvm.eventRequestManager().createClassPrepareRequest();
    loading.addClassFilter("Subject");
    loading.addCountFilter(1);
    loading.enable();
    int stops = 0;
    for (boolean running = true; running; ) {
      EventSet events = jvm.eventQueue().remove();
      for (Event event : events) {
        if (event instanceof ClassPrepareEvent prepared) {
          jvm.eventRequestManager()
              .createBreakpointRequest(
                  prepared.referenceType().methodsByName("act").get(0).location())
              .enable();
        }
        stops += event instanceof BreakpointEvent ? 1 : 0;
        running &= !(event instanceof VMDisconnectEvent);
      }
      if (running) {
        events.resume();
      }
    }
    assertThat(jvm.process().waitFor()).isZero();
    assertThat(stops).isEqualTo(3);
  }
}
