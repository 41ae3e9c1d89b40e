package terrarium.games.ants.macro;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.games.ants.macro.MacroLexer.Token;

/** Turns a macro program's tokens into phrases. */
final class MacroParser {
  static final int MAX_DEPTH = 200;

  /** One alternative of a macro. */
  record Phrase(Token name, List<Item> items) {}

  /**
   * An instruction, a call, a jump or a {@code ~}, with its blocks. A block that was left out is
   * null.
   */
  record Item(
      boolean negated,
      boolean isJump,
      Token command,
      @Nullable List<Item> onSuccess,
      @Nullable List<Item> onFailure) {
    Item forDirection(int direction) {
      return new Item(
          negated,
          isJump,
          command.forDirection(direction),
          onSuccess == null ? null : MacroParser.forDirection(onSuccess, direction),
          onFailure == null ? null : MacroParser.forDirection(onFailure, direction));
    }
  }

  private final MacroLexer lexer;
  private Token ahead;
  private boolean hasDirection;

  private MacroParser(MacroLexer lexer) {
    this.lexer = lexer;
    ahead = lexer.next();
  }

  /** Each macro's alternatives, in file order. */
  static Map<String, List<Phrase>> parse(MacroLexer lexer) {
    MacroParser parser = new MacroParser(lexer);
    Token first = parser.ahead;
    Map<String, List<Phrase>> macros = new LinkedHashMap<>();
    while (!parser.ahead.is("")) {
      for (Phrase phrase : parser.phrases()) {
        macros.computeIfAbsent(phrase.name().text(), name -> new ArrayList<>()).add(phrase);
      }
    }
    if (!macros.containsKey("start")) {
      throw first.error("there is no macro named start; begin with 'start = ... .'");
    }
    return macros;
  }

  /** The next one, or its six copies. */
  private List<Phrase> phrases() {
    if (!ahead.isName()) {
      throw unexpected("the name of a macro");
    }
    Token name = take();
    expect("=");
    hasDirection = name.dependsOnDirection();
    List<Item> items = sequence(".", 0);
    return IntStream.range(0, hasDirection ? MacroLexer.DIRECTIONS : 1)
        .mapToObj(
            direction -> new Phrase(name.forDirection(direction), forDirection(items, direction)))
        .toList();
  }

  private static List<Item> forDirection(List<Item> items, int direction) {
    return items.stream().map(item -> item.forDirection(direction)).toList();
  }

  private List<Item> sequence(String closer, int depth) {
    if (depth > MAX_DEPTH) {
      throw ahead.error("blocks pass the limit of " + MAX_DEPTH + " inside one another");
    }
    List<Item> items = new ArrayList<>();
    while (ahead.is("!") || ahead.is("@") || atCommand()) {
      items.add(item(depth));
    }
    if (ahead.is("=") && !items.isEmpty()) {
      throw items
          .get(items.size() - 1)
          .command()
          .error("a new phrase starts here; end the one before with '" + closer + "'");
    }
    expect(closer);
    return items;
  }

  private Item item(int depth) {
    boolean negated = accept("!");
    boolean isJump = accept("@");
    if (isJump ? !ahead.isName() : !atCommand()) {
      throw unexpected(isJump ? "the name of a macro" : "a command");
    }
    Token command = take();
    if (command.dependsOnDirection() && !hasDirection) {
      throw command.error(
          "there is no d here; give this phrase's name :d, or write a direction from 0 to 5");
    }
    List<Item> onSuccess = accept("{") ? sequence("}", depth + 1) : null;
    List<Item> onFailure = accept("[") ? sequence("]", depth + 1) : null;
    if (onSuccess == null && accept("{")) {
      onSuccess = sequence("}", depth + 1);
    }
    return new Item(negated, isJump, command, onSuccess, onFailure);
  }

  private boolean atCommand() {
    return ahead.isName() || ahead.instruction() != null || ahead.is("~");
  }

  private void expect(String punctuation) {
    if (!accept(punctuation)) {
      throw unexpected("'" + punctuation + "'");
    }
  }

  private boolean accept(String punctuation) {
    boolean found = ahead.is(punctuation);
    if (found) {
      take();
    }
    return found;
  }

  private Token take() {
    Token taken = ahead;
    ahead = lexer.next();
    return taken;
  }

  private InputException unexpected(String wanted) {
    return ahead.error(
        "expected "
            + wanted
            + ", but "
            + (ahead.is("") ? "the file ends" : "found '" + ahead.text() + "'"));
  }
}
