package terrarium.games.ants.macro;

import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.game.TextFile;

/** Splits a macro program into names, punctuation and instructions. */
final class MacroLexer {
  static final int DIRECTIONS = 6;

  private static final int MAX_QUOTED_CHARS = 160;
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<blank>[\\s\\h]+|;[^\\n]*)|(?<name>[A-Za-z][A-Za-z0-9]*(?::(?:d(?:[+-][1-5])?|[0-5](?:-d)?))?)"
              + "|[=.{}\\[\\]!~@]|(?<simple>[\\^<>+-])|(?<mark>[/\\\\])(?<bit>\\d)"
              + "|\\?(?<where>[\\^<>]?)(?:(?<marker>\\d+)m|(?<condition>af|ef|em|eh|[aerfh]))|\\?(?<sides>\\d+)");
  private static final Map<String, String> SIMPLE =
      Map.of(
          "^",
          "Move %d %d",
          "<",
          "Turn left %d",
          ">",
          "Turn right %d",
          "+",
          "PickUp %d %d",
          "-",
          "Drop %d");
  private static final Map<String, String> PLACES =
      Map.of("", "here", "^", "ahead", "<", "leftAhead", ">", "rightAhead");
  private static final Map<String, String> CONDITIONS =
      Map.ofEntries(
          Map.entry("a", "friend"),
          Map.entry("e", "foe"),
          Map.entry("af", "friendWithFood"),
          Map.entry("ef", "foeWithFood"),
          Map.entry("f", "food"),
          Map.entry("r", "rock"),
          Map.entry("em", "foeMarker"),
          Map.entry("h", "home"),
          Map.entry("eh", "foeHome"));

  /** A line of a {@code .ant} file, with {@code %d} where each state that can follow it goes. */
  record Template(String format) {
    boolean canFail() {
      return format.contains("%d %d");
    }

    String leadingTo(int success, int failure) {
      return String.format(Locale.ROOT, format, success, failure);
    }
  }

  /** A piece of source. The last one has no text. */
  record Token(
      TextFile file,
      int offset,
      int line,
      String text,
      boolean isName,
      @Nullable Template instruction) {
    boolean is(String punctuation) {
      return text.equals(punctuation);
    }

    boolean dependsOnDirection() {
      return text.matches(".*:.*d.*");
    }

    /** With {@code d} as one of the six, so that {@code go:d+1} becomes {@code go:0} for 5. */
    Token forDirection(int direction) {
      if (!dependsOnDirection()) {
        return this;
      }
      String[] parts = text.split(":", -1);
      int value =
          parts[1].endsWith("-d")
              ? parts[1].charAt(0) - '0' - direction
              : direction + (parts[1].length() == 1 ? 0 : Integer.parseInt(parts[1].substring(1)));
      return new Token(
          file, offset, line, parts[0] + ":" + Math.floorMod(value, DIRECTIONS), true, null);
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
  private final Consumer<String> checkInstruction;
  private final Matcher matcher;
  private int offset;
  private int line = 1;

  MacroLexer(TextFile file, Consumer<String> checkInstruction) {
    this.checkInstruction = checkInstruction;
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

  private @Nullable Template instruction() {
    String format = format();
    if (format == null) {
      return null;
    }
    Template template = new Template(format);
    checkInstruction.accept(template.leadingTo(0, 0));
    return template;
  }

  private @Nullable String format() {
    if (matcher.group("simple") != null) {
      return SIMPLE.get(matcher.group());
    }
    if (matcher.group("mark") != null) {
      return (matcher.group("mark").equals("/") ? "Mark " : "Unmark ")
          + matcher.group("bit")
          + " %d";
    }
    if (matcher.group("sides") != null) {
      return "Flip " + matcher.group("sides") + " %d %d";
    }
    if (matcher.group("where") == null) {
      return null;
    }
    String marker = matcher.group("marker");
    return "Sense "
        + PLACES.get(matcher.group("where"))
        + " %d %d "
        + (marker != null ? "marker " + marker : CONDITIONS.get(matcher.group("condition")));
  }

  private static String advice(int character) {
    return switch (character) {
      case '?' -> "after ? comes a number, or a condition such as f, ^h or <2m, with no space";
      case '/', '\\' -> "a marker from 0 to 5 must follow, with no space";
      case ':' -> "after a name's : comes a direction, such as 3, d, d+1 or 3-d, with no space";
      default ->
          "'"
              + Character.toString(character)
              + "' is not part of the language; a comment starts with ;";
    };
  }
}
