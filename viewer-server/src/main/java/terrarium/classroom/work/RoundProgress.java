package terrarium.classroom.work;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import terrarium.classroom.ClassFolder;
import terrarium.classroom.tasks.RoundTask;

/** What a round's task has reported so far. */
public final class RoundProgress {
  private static final int WARNINGS_KEPT = 50;

  private final ClassFolder folder;
  private final List<String> messages = new ArrayList<>();
  private long played;
  private long matches;

  RoundProgress(ClassFolder folder) {
    this.folder = folder;
  }

  synchronized void read(String line) {
    Matcher count = RoundTask.COUNT.matcher(line);
    if (count.matches()) {
      played = Long.parseLong(count.group(1));
      matches = Long.parseLong(count.group(2));
    } else if (messages.size() < WARNINGS_KEPT) {
      messages.add(withoutFolder(line));
    }
  }

  synchronized void stoppedBy(String cause) {
    messages.add(0, withoutFolder(cause));
  }

  private String withoutFolder(String text) {
    return text.replace(folder.root() + File.separator, "");
  }

  public synchronized long played() {
    return played;
  }

  public synchronized long matches() {
    return matches;
  }

  public synchronized List<String> messages() {
    return List.copyOf(messages);
  }
}
