package terrarium.classroom;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.TextFile;
import terrarium.tournament.plan.TournamentTemplate;
import terrarium.tournament.plan.YamlNode;

/**
 * A checked {@code class.yaml}.
 *
 * @param diskBytes for each group
 */
public record ClassFile(
    String title,
    Game<?, ?> game,
    ZoneId zone,
    long diskBytes,
    TournamentTemplate practice,
    List<Round> rounds) {
  /**
   * A round that is planned.
   *
   * @param hidesParameters whether groups learn them only when it is published
   */
  public record Round(
      String name,
      @Nullable Instant deadline,
      List<Extension> extensions,
      boolean hidesParameters,
      TournamentTemplate terms) {}

  /** A later deadline for the group that a key of the file names. */
  public record Extension(YamlNode group, Instant deadline) {}

  /**
   * Reads the file.
   *
   * @throws InputException with every mistake that was found
   */
  public static ClassFile read(ClassFolder folder, Games games) {
    return new ClassFileReader(folder, games).read();
  }

  public Optional<Round> round(String name) {
    return rounds.stream().filter(round -> round.name().equals(name)).findFirst();
  }

  /** The file that a new class starts with. */
  public static String first(Game<?, ?> game) {
    return TextFile.resource(ClassFile.class, "class.yaml.txt")
        .text()
        .replace("{GAME}", game.name())
        .replace("{ZONE}", ZoneId.systemDefault().getId())
        .replace("{DISK}", Integer.toString(Limits.USUAL_DISK_MIB))
        .replace("{NEXT_WEEK}", LocalDate.now(ZoneId.systemDefault()).plusWeeks(1).toString());
  }
}
