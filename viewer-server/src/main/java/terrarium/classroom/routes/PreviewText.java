package terrarium.classroom.routes;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.api.PreviewAnswer;
import terrarium.classroom.store.Entry;
import terrarium.classroom.tasks.PreviewTask;
import terrarium.classroom.work.RoundFreezer;

/** Puts what a freeze would do into words, for the pages and the command alike. */
final class PreviewText {
  private PreviewText() {}

  /** The last deadline is the round's, or its latest extension; null if it has none. */
  static PreviewAnswer of(RoundFreezer.Preview preview, @Nullable Instant lastDeadline) {
    List<PreviewAnswer.Change> changes = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    boolean isFirst = preview.before().isEmpty();
    for (Entry entry : preview.entries()) {
      Entry old =
          preview
              .before()
              .getOrDefault(entry.owner(), new Entry(entry.owner(), null, Entry.Reason.NONE));
      boolean changed = !Objects.equals(old.version(), entry.version());
      if (changed) {
        changes.add(new PreviewAnswer.Change(entry.owner(), old.version(), entry.version()));
      }
      if (changed && !isFirst) {
        lines.add(entry.owner() + " will have " + entry.words() + ", and had " + old.words() + ".");
      } else if (entry.reason() != Entry.Reason.ON_TIME) {
        lines.add(entry.owner() + " has " + entry.words() + ".");
      }
    }
    preview.before().values().stream()
        .filter(
            old ->
                old.version() != null
                    && preview.entries().stream()
                        .noneMatch(entry -> entry.owner().equals(old.owner())))
        .forEach(
            old -> {
              changes.add(new PreviewAnswer.Change(old.owner(), old.version(), null));
              lines.add(old.owner() + " has been removed, and will not play.");
            });
    if (!isFirst && changes.isEmpty()) {
      lines.add(0, "No group's version changes.");
    }
    if (!preview.waiting().isEmpty()) {
      lines.add(
          "It will wait for the checks of "
              + String.join(", ", preview.waiting())
              + ", which may change this.");
    }
    if (lastDeadline != null && lastDeadline.isAfter(Instant.now())) {
      lines.add("Its deadline, or an extension, has not passed yet.");
    }
    PreviewTask.Size size =
        Objects.requireNonNullElse(preview.size(), new PreviewTask.Size(0, 0, false));
    lines.add(
        size.toPlay()
            + " of "
            + size.matches()
            + " matches will be played"
            + (size.hasOtherSeeds()
                ? ", on new seeds, so every group's result may change."
                : isFirst ? "." : ", on the same seeds."));
    return new PreviewAnswer(
        Entry.versionsOf(preview.entries()),
        changes,
        size.matches(),
        size.toPlay(),
        size.hasOtherSeeds(),
        lines);
  }
}
