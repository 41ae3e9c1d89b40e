package terrarium.classroom.work;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.classroom.ClassFolder;
import terrarium.classroom.CurrentClassFile;
import terrarium.classroom.store.ClassDatabase;
import terrarium.classroom.store.LostFiles;
import terrarium.classroom.tasks.TaskRunner;
import terrarium.game.InputException;
import terrarium.host.files.PrivateFolder;
import terrarium.host.files.ScratchFolder;
import terrarium.host.pool.WorkerPool;

/** A class that is open. It takes up whatever work its last server left unfinished. */
public final class Classroom implements AutoCloseable {
  private final ClassResources resources;
  private final FileChannel lock;
  private final ScratchFolder scratch;
  private final JobQueue checks;
  private final JobQueue matches;
  private final JobQueue runs;
  private final HandInChecker checker;
  private final HandInReceiver handIns;
  private final PracticeMatches practice;
  private final SharedReplays shares;
  private final RoundAllowances allowances;
  private final RoundRuns rounds;
  private final PublishedRounds published;

  public Classroom(ClassFolder folder, ClassOptions options) throws IOException {
    PrivateFolder.ensure(folder.root());
    CurrentClassFile file = new CurrentClassFile(folder, options.games());
    ClassDatabase database = new ClassDatabase(folder.database());
    try {
      if (!database.game().equals(file.get().game().name())) {
        throw new InputException(CurrentClassFile.gameChanged(database.game()));
      }
      lock = lock(folder);
    } catch (InputException | IOException e) {
      database.close();
      throw e;
    }
    folder.sweep();
    new LostFiles(folder, database)
        .all()
        .forEach(lost -> options.log().accept(lost + "; restore it from a backup"));
    scratch = ScratchFolder.create();
    resources =
        new ClassResources(
            folder,
            file,
            database,
            options,
            new TaskRunner(
                new WorkerPool(options.games(), options.workerMemoryMb(), true), options.log()),
            new Object());
    checks = new JobQueue("checks", options.jobs(), options.log());
    matches = new JobQueue("practice", Math.max(1, options.jobs() / 2), options.log());
    runs = new JobQueue("rounds", 1, options.log());
    DiskQuota quota = new DiskQuota(resources);
    checker = new HandInChecker(resources, checks);
    handIns = new HandInReceiver(resources, checks, quota, checker);
    shares = new SharedReplays(resources, checks, quota);
    practice = new PracticeMatches(resources, matches, quota);
    allowances = new RoundAllowances(resources);
    entries().addMissingReasons();
    rounds = new RoundRuns(resources, runs, allowances);
    published = new PublishedRounds(resources, scratch.path());
  }

  private static FileChannel lock(ClassFolder folder) throws IOException {
    FileChannel channel =
        FileChannel.open(folder.lockFile(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (channel.tryLock() == null) {
      channel.close();
      throw new InputException(
          folder.root() + ": another server has this class open; stop that one first");
    }
    return channel;
  }

  public ClassFolder folder() {
    return resources.folder();
  }

  public CurrentClassFile file() {
    return resources.file();
  }

  public ClassDatabase database() {
    return resources.database();
  }

  public ClassOptions options() {
    return resources.options();
  }

  public HandInReceiver handIns() {
    return handIns;
  }

  public HandInChecker checker() {
    return checker;
  }

  public PracticeMatches practice() {
    return practice;
  }

  public SharedReplays shares() {
    return shares;
  }

  public RoundAllowances allowances() {
    return allowances;
  }

  /** For one question. */
  public RoundEntries entries() {
    allowances.copyFromFile();
    return new RoundEntries(resources);
  }

  public RoundRuns rounds() {
    return rounds;
  }

  public PublishedRounds published() {
    return published;
  }

  /** Text with none of the server's own paths. */
  public String withoutPaths(String text) {
    return text.replaceAll(Pattern.quote(scratch.path().toString()) + "[^\\s:]*", "the replay")
        .replace(folder().root() + File.separator, "");
  }

  @Override
  public void close() throws IOException {
    try (lock;
        scratch) {
      Stream.of(runs, matches, checks).forEach(JobQueue::close);
      resources.tasks().workers().close();
      database().close();
    }
  }
}
