package terrarium.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds what would keep a game from working, before it records anything. */
final class GameCheck {
  /** The options of {@code run} and {@code hunt} that a game may not take. It can never grow. */
  static final Set<String> RESERVED =
      Set.of(
          "-h",
          "--help",
          "--game-path",
          "--force",
          "-p",
          "--players",
          "--time-bank",
          "--hang-after",
          "--no-timeout",
          "-s",
          "--seed",
          "--seeds",
          "--below",
          "-o",
          "--output",
          "--thin",
          "--json",
          "--view",
          "--port",
          "--host",
          "--no-open",
          "--no-token");

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}_.+-]*");

  private final List<String> problems = new ArrayList<>();
  private final Set<String> options = new HashSet<>();

  private GameCheck() {}

  /** Each says what to change. */
  static List<String> problemsOf(Game<?, ?> game) {
    GameCheck check = new GameCheck();
    check.checkName(game.name());
    game.parameters().forEach(check::checkParameter);
    game.exports().forEach(export -> check.checkOption("the export", export.option()));
    return check.problems;
  }

  private void checkName(String name) {
    if (!WORD.matcher(name).matches() || !isLowerCase(name)) {
      String plain =
          name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-").replaceAll("^-|-$", "");
      problems.add(
          "a game's name is one word in lower case; make name() return '"
              + (plain.isEmpty() ? "my-game" : plain)
              + "'");
    }
  }

  private void checkParameter(Parameter parameter) {
    String subject = "the parameter '" + parameter.name() + "'";
    checkOption("the parameter", parameter.name());
    if (!parameter.flag().isEmpty()) {
      if (!parameter.flag().matches("[\\p{L}\\p{N}]")) {
        problems.add(subject + " has the flag '" + parameter.flag() + "'; give withFlag a letter");
      }
      claim("-" + parameter.flag(), subject, "give withFlag another letter, or leave it out");
    }
    if (!parameter.choices().stream().allMatch(GameCheck::isLowerCase)) {
      problems.add(
          subject + " has a choice with a capital letter; write its choices in lower case");
    } else if (!parameter.fallback().isEmpty()) {
      try {
        var unused = parameter.normalise(parameter.fallback());
      } catch (InputException e) {
        problems.add(
            subject
                + " has the default "
                + parameter.fallback()
                + "; give it one from "
                + parameter.range());
      }
    }
  }

  private void checkOption(String kind, String name) {
    String subject = kind + " '" + name + "'";
    if (!WORD.matcher(name).matches()) {
      problems.add(
          subject + " cannot be an option; name it with letters, digits and -, and no - in front");
    }
    claim("--" + name, subject, "give it another name");
  }

  private void claim(String option, String subject, String fix) {
    if (RESERVED.contains(option)) {
      problems.add(subject + " would take " + option + ", which is Terrarium's own; " + fix);
    } else if (!options.add(option)) {
      problems.add(subject + " would take " + option + ", which the game uses already; " + fix);
    }
  }

  private static boolean isLowerCase(String word) {
    return word.equals(word.toLowerCase(Locale.ROOT));
  }
}
