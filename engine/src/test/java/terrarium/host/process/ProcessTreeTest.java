package terrarium.host.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@EnabledOnOs(OS.LINUX)
@Timeout(60)
class ProcessTreeTest {
  private static ProcessTree started(String script, ProcessProbe probe) throws IOException {
    ProcessTree tree = new ProcessTree(new Launch(List.of("sh", "-c", script), Path.of("")), probe);
    assertThat(tree.root().inputReader().readLine()).isEqualTo("up");
    return tree;
  }

  @ParameterizedTest
  @EnumSource(ProcessProbe.class)
  void aWrapperWhoseChildWorksCanRunAndEndsWithIt(ProcessProbe probe) throws IOException {
    ProcessTree tree = started("sh -c 'echo up; while :; do :; done'; true", probe);
    ProcessHandle child = tree.root().children().findFirst().orElseThrow();
    try {
      tree.remember();
      long before = tree.cpuNanos();
      while (tree.cpuNanos() == before) {
        Thread.onSpinWait();
      }
      assertThat(List.of(tree.canRun(), tree.canRun())).containsOnly(true);
    } finally {
      tree.close();
    }
    child.onExit().join();
  }

  /** So it is charged the time that passes, as every program is on macOS. */
  @Test
  void withoutProcALoopWhoseCpuTimeIsNotSeenToGrowCannot() throws IOException {
    ProcessTree tree = started("echo up; while :; do :; done", ProcessProbe.PORTABLE);
    try {
      assertThat(tree.canRun()).isFalse();
    } finally {
      tree.close();
    }
  }

  @ParameterizedTest
  @EnumSource(ProcessProbe.class)
  void oneThatSleepsCannot(ProcessProbe probe) throws Exception {
    ProcessTree tree = started("echo up; read never", probe);
    try {
      while (tree.canRun()) {
        Thread.sleep(10);
      }
      assertThat(tree.root().isAlive()).isTrue();
    } finally {
      tree.close();
    }
  }
}
