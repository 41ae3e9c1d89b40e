package terrarium.host.isolation;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import terrarium.host.files.ScratchFolder;

/**
 * A seccomp program that refuses the kinds of memory that cannot be counted from outside a sandbox:
 * System V's, secret memory and io_uring's. They fail as on a kernel that lacks them.
 */
final class SystemCallFilter {
  /**
   * The numbers that a kind of processor has.
   *
   * @param id the processor's AUDIT_ARCH
   * @param refused shmget, semget, msgget, memfd_secret and io_uring_setup
   */
  private record Processor(int id, List<Integer> refused) {}

  private static final Map<String, Processor> PROCESSORS =
      Map.of(
          "amd64", new Processor(0xC000003E, List.of(29, 64, 68, 447, 425)),
          "aarch64", new Processor(0xC00000B7, List.of(194, 190, 186, 447, 425)));

  private static final int LOAD = 0x20;
  private static final int IF_EQUAL = 0x15;
  private static final int IF_AT_LEAST = 0x35;
  private static final int RETURN = 0x06;
  private static final int CALL_OFFSET = 0;
  private static final int PROCESSOR_OFFSET = 4;
  private static final int FIRST_X32_CALL = 0x40000000;
  private static final int ALLOW = 0x7FFF0000;
  private static final int FAIL_WITH_ENOSYS = 0x00050000 | 38;

  private static @Nullable Path file;

  private SystemCallFilter() {}

  /** Empty on another kind of processor. */
  static synchronized Optional<Path> file() throws IOException {
    Processor processor = PROCESSORS.get(System.getProperty("os.arch"));
    if (processor != null && (file == null || Files.notExists(file))) {
      file = Files.write(ScratchFolder.create().path().resolve("filter"), programFor(processor));
    }
    return Optional.ofNullable(file);
  }

  /**
   * Each jump leads to the last instruction. A 32-bit call has other numbers, so none is let by.
   */
  private static byte[] programFor(Processor processor) {
    int count = processor.refused().size();
    ByteBuffer program =
        ByteBuffer.allocate((count + 6) * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    add(program, LOAD, 0, 0, PROCESSOR_OFFSET);
    add(program, IF_EQUAL, 0, count + 3, processor.id());
    add(program, LOAD, 0, 0, CALL_OFFSET);
    add(program, IF_AT_LEAST, count + 1, 0, FIRST_X32_CALL);
    for (int call : processor.refused()) {
      add(program, IF_EQUAL, count--, 0, call);
    }
    add(program, RETURN, 0, 0, ALLOW);
    add(program, RETURN, 0, 0, FAIL_WITH_ENOSYS);
    return program.array();
  }

  private static void add(ByteBuffer program, int code, int skipIfSo, int skipIfNot, int value) {
    program.putShort((short) code).put((byte) skipIfSo).put((byte) skipIfNot).putInt(value);
  }
}
