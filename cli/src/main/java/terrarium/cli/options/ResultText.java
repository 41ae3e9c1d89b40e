package terrarium.cli.options;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import terrarium.export.CommandText;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.Outcome;

/** Parts of a match's description that several commands print. */
public final class ResultText {
  private ResultText() {}

  static String headline(Header header) {
    List<String> names = header.seats().stream().map(Header.SeatLabel::name).toList();
    String players =
        names.size() > 1 && Set.copyOf(names).size() == 1
            ? names.size() + " x " + names.get(0)
            : String.join(", ", names);
    return header.setup().game() + ", seed " + header.setup().seed() + ": " + players;
  }

  /** Each seat's first fault, and its refused actions by reason. */
  public static List<String> troubles(Match match, Outcome outcome) {
    List<String> lines = new ArrayList<>();
    Set<String> told = new HashSet<>();
    for (int number = 0; number < outcome.seats().size(); number++) {
      Outcome.SeatOutcome seat = outcome.seats().get(number);
      String who = "Seat " + number + " (" + match.entrants().get(number).name() + ")";
      Outcome.FaultAt first = seat.firstFault();
      if (first != null) {
        lines.add(
            who
                + " had "
                + (seat.faults() == 1 ? "a fault" : seat.faults() + " faults, the first")
                + " at tick "
                + first.tick()
                + ": "
                + first.cause().replace('_', ' '));
        match
            .notebook(number)
            .firstFault()
            .ifPresent(
                message ->
                    lines.add(
                        (told.add(message) ? message : "(as above)")
                            .replace("\t", "  ")
                            .indent(4)
                            .stripTrailing()));
      }
      if (!seat.refusals().isEmpty()) {
        lines.add(
            who
                + " had actions refused: "
                + seat.refusals().entrySet().stream()
                    .map(count -> count.getValue() + " " + count.getKey().replace('_', ' '))
                    .collect(joining(", ")));
      }
    }
    return lines;
  }

  /** For each seat that has a time bank. */
  static List<String> timesUsed(Match match) {
    return IntStream.range(0, match.setup().seats())
        .boxed()
        .flatMap(
            seat ->
                match
                    .timeUsed(seat)
                    .map(
                        used ->
                            "Seat "
                                + seat
                                + " ("
                                + match.entrants().get(seat).name()
                                + ") used "
                                + used)
                    .stream())
        .toList();
  }

  /** How the user started Terrarium, for commands that they are told to type. */
  public static String self() {
    String launcher = System.getProperty("terrarium.command");
    return launcher != null
        ? CommandText.quote(launcher)
        : "java -jar " + CommandText.quote(System.getProperty("java.class.path"));
  }

  public static String size(long bytes) {
    int unit = bytes < 1_000_000 ? 0 : bytes < 1_000_000_000 ? 1 : 2;
    return String.format(
        Locale.ROOT, "%.1f %sB", bytes / Math.pow(1000, unit + 1), "KMG".charAt(unit));
  }
}
