package terrarium.games.ants;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.games.ants.Instruction.Condition;
import terrarium.games.ants.Instruction.Op;
import terrarium.games.ants.Instruction.Where;

/** Splits a macro program into names, punctuation and instructions. */
final class MacroLexer {
  private static final int MAX_QUOTED_CHARS = 160;
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<blank>[\\s\\h]+|;[^\\n]*)|(?<name>[A-Za-z][A-Za-z0-9]*)|[=.{}\\[\\]!~]|(?<simple>[\\^<>+-])|(?<mark>[/\\\\])(?<bit>\\d)"
              + "|\\?(?<where>[\\^<>]?)(?:(?<marker>\\d+)m|(?<condition>af|ef|em|eh|[aerfh]))|\\?(?<sides>\\d+)");
  private static final Map<String, Op> SIMPLE =
      Map.of("^", Op.MOVE, "<", Op.TURN_LEFT, ">", Op.TURN_RIGHT, "+", Op.PICK_UP, "-", Op.DROP);
  private static final Map<String, Where> PLACES =
      Map.of("", Where.HERE, "^", Where.AHEAD, "<", Where.LEFT_AHEAD, ">", Where.RIGHT_AHEAD);
  private static final Map<String, Condition> CONDITIONS =
      Map.of(
          "a",
          Condition.FRIEND,
          "e",
          Condition.FOE,
          "af",
          Condition.FRIEND_WITH_FOOD,
          "ef",
          Condition.FOE_WITH_FOOD,
          "f",
          Condition.FOOD,
          "r",
          Condition.ROCK,
          "em",
          Condition.FOE_MARKER,
          "h",
          Condition.HOME,
          "eh",
          Condition.FOE_HOME);

  /** A piece of source. The last one has no text. */
  record Token(
      TextFile file,
      int offset,
      int line,
      String text,
      boolean isName,
      @Nullable Instruction instruction) {
    boolean is(String punctuation) {
      return text.equals(punctuation);
    }

    /** The place and the problem, above the line of source and a caret. */
    String locate(String problem) {
      int lineStart = file.text().lastIndexOf('\n', offset - 1) + 1;
      int start = Math.max(lineStart, offset - MAX_QUOTED_CHARS / 2);
      String quoted =
          file.text()
              .substring(start, Math.min(file.text().length(), start + MAX_QUOTED_CHARS))
              .lines()
              .findFirst()
              .orElse("");
      return file.name()
          + ":"
          + line
          + ":"
          + (offset - lineStart + 1)
          + ": "
          + problem
          + "\n"
          + quoted.replace('\t', ' ')
          + "\n"
          + " ".repeat(offset - start)
          + "^";
    }

    InputException error(String problem) {
      return new InputException(locate(problem));
    }
  }

  private final TextFile file;
  private final Matcher matcher;
  private int offset;
  private int line = 1;

  MacroLexer(TextFile file) {
    this.file = file;
    matcher = TOKEN.matcher(file.text());
  }

  Token next() {
    Token end = new Token(file, offset, line, "", false, null);
    while (offset < file.text().length()) {
      Token here = new Token(file, offset, line, "", false, null);
      if (!matcher.region(offset, file.text().length()).lookingAt()) {
        throw here.error(advice(file.text().codePointAt(offset)));
      }
      offset = matcher.end();
      if (matcher.group("blank") == null) {
        try {
          return new Token(
              file,
              here.offset(),
              line,
              matcher.group(),
              matcher.group("name") != null,
              instruction());
        } catch (IllegalArgumentException e) {
          throw here.error(String.valueOf(e.getMessage()));
        }
      }
      line += (int) matcher.group().chars().filter(character -> character == '\n').count();
    }
    return end;
  }

  private @Nullable Instruction instruction() {
    if (matcher.group("simple") != null) {
      return Instruction.of(requireNonNull(SIMPLE.get(matcher.group())), 0, line);
    }
    if (matcher.group("mark") != null) {
      return Instruction.of(
          matcher.group("mark").equals("/") ? Op.MARK : Op.UNMARK, number("bit"), line);
    }
    if (matcher.group("sides") != null) {
      return Instruction.of(Op.FLIP, number("sides"), line);
    }
    if (matcher.group("where") == null) {
      return null;
    }
    boolean isMarker = matcher.group("marker") != null;
    return new Instruction(
        Op.SENSE,
        requireNonNull(PLACES.get(matcher.group("where"))),
        isMarker ? Condition.MARKER : requireNonNull(CONDITIONS.get(matcher.group("condition"))),
        isMarker ? number("marker") : 0,
        0,
        0,
        line);
  }

  private int number(String group) {
    return Instruction.numberOf(matcher.group(group));
  }

  private static String advice(int character) {
    return switch (character) {
      case '?' -> "after ? comes a number, or a condition such as f, ^h or <2m, with no space";
      case '/', '\\' -> "a marker from 0 to 5 must follow, with no space";
      default ->
          "'"
              + Character.toString(character)
              + "' is not part of the language; a comment starts with ;";
    };
  }
}
