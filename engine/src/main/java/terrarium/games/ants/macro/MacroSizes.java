package terrarium.games.ants.macro;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import terrarium.games.ants.macro.MacroLexer.Token;
import terrarium.games.ants.macro.MacroParser.Item;
import terrarium.games.ants.macro.MacroParser.Phrase;

/** Works out what each macro would expand to, without expanding it, and refuses what cannot be. */
final class MacroSizes {
  /** Macros without instructions cost no states, but still take time to inline. */
  private static final int MAX_PIECES = 1_000_000;

  /** Doubles, because counts can double with each macro. */
  private record Size(double states, double pieces, int depth) {
    Size plus(Size other) {
      return new Size(states + other.states, pieces + other.pieces, Math.max(depth, other.depth));
    }
  }

  private static final Size PIECE = new Size(0, 1, 0);

  private final Map<String, List<Phrase>> macros;
  private final Map<String, Size> known = new HashMap<>();
  private final Map<String, Token> jumpedTo = new LinkedHashMap<>();
  private final Set<String> calling = new LinkedHashSet<>();

  private MacroSizes(Map<String, List<Phrase>> macros) {
    this.macros = macros;
  }

  static void check(Map<String, List<Phrase>> macros, int maxStates) {
    MacroSizes sizes = new MacroSizes(macros);
    macros.values().forEach(phrases -> sizes.ofCall(phrases.get(0).name(), 0));
    Token start = requireNonNull(macros.get("start")).get(0).name();
    Size size = sizes.ofCall(start, 0);
    for (Token target : sizes.jumpedTo.values()) {
      size = size.plus(sizes.ofCall(target, 0));
    }
    if (size.states() > maxStates) {
      throw start.error(
          String.format(
              Locale.ROOT,
              "it would expand to %,.0f states, and the limit is %,d; each call is a copy, so call large macros from fewer places, or jump to them with @",
              size.states(),
              maxStates));
    }
    if (size.pieces() > MAX_PIECES) {
      throw start.error("it passes the limit of " + MAX_PIECES + " inlined items");
    }
  }

  private Size ofCall(Token call, int depth) {
    String name = call.text();
    List<Phrase> phrases = macros.get(name);
    if (phrases == null) {
      throw call.error("there is no macro named " + name);
    }
    Size size = known.get(name);
    if (depth + (size == null ? 0 : size.depth()) > MacroParser.MAX_DEPTH) {
      throw call.error(
          "calls and blocks pass the limit of " + MacroParser.MAX_DEPTH + " inside one another");
    }
    if (size == null) {
      if (!calling.add(name)) {
        throw call.error(
            calling.stream().dropWhile(caller -> !caller.equals(name)).collect(joining(" calls "))
                + " calls "
                + name
                + "; macros are inlined, so loop with ~ or jump with @");
      }
      size = PIECE;
      for (Phrase phrase : phrases) {
        size = size.plus(ofSequence(phrase.items(), depth));
      }
      calling.remove(name);
      known.put(name, size);
    }
    return size;
  }

  private Size ofSequence(@Nullable List<Item> items, int depth) {
    if (items == null) {
      return new Size(0, 0, 0);
    }
    Size size = PIECE;
    for (Item item : items) {
      size =
          size.plus(ofCommand(item, depth))
              .plus(ofSequence(item.onSuccess(), depth + 1))
              .plus(ofSequence(item.onFailure(), depth + 1));
    }
    return new Size(size.states(), size.pieces(), size.depth() + 1);
  }

  private Size ofCommand(Item item, int depth) {
    Token command = item.command();
    if (item.isJump()) {
      jumpedTo.putIfAbsent(command.text(), command);
      return PIECE;
    }
    return command.isName() ? ofCall(command, depth + 1) : new Size(command.is("~") ? 0 : 1, 1, 0);
  }
}
