package terrarium.host.pool;

import java.nio.file.Path;
import java.util.List;

/**
 * What a request needs of its worker. Only workers of the same kind are reused for it.
 *
 * @param isConfined whether it is in a sandbox, where it sees none of the user's files
 * @param shown what a sandbox shows all the same
 * @param maxMemoryMb a limit below the pool's own
 * @param hasOtherHashes whether its identity hashes are sure to differ from the usual kind's
 * @param servesPrograms whether most of its work is to pass lines to and from programs
 */
public record WorkerKind(
    boolean isConfined,
    List<Path> shown,
    int maxMemoryMb,
    boolean hasOtherHashes,
    boolean servesPrograms) {
  public static final WorkerKind USUAL =
      new WorkerKind(false, List.of(), Integer.MAX_VALUE, false, false);
}
