package terrarium.games.ants;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.games.ants.Instruction.Condition;
import terrarium.games.ants.Instruction.Op;
import terrarium.games.ants.Instruction.Where;
import terrarium.games.ants.macro.MacroCompiler;

/** Reads a {@code .ant} file, in which line n is state n. */
final class BrainReader {
  private enum Keyword {
    SENSE,
    MARK,
    UNMARK,
    PICK_UP,
    DROP,
    TURN,
    MOVE,
    FLIP
  }

  private enum Side {
    LEFT,
    RIGHT
  }

  private static final Pattern WORD = Pattern.compile("[^\\s\\h]+");
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private final Matcher words;
  private final int line;
  private final int stateCount;

  private BrainReader(String text, int line, int stateCount) {
    this.words = WORD.matcher(text);
    this.line = line;
    this.stateCount = stateCount;
  }

  /** Reads the states that a macro program compiles to. */
  static Brain compile(TextFile file, Consumer<String> warnings) {
    List<MacroCompiler.State> states =
        MacroCompiler.compile(
            file, Brain.MAX_STATES, text -> new BrainReader(text, 0, 1).instruction(), warnings);
    return new Brain(
        states.stream()
            .map(
                state ->
                    new BrainReader(state.instruction(), state.sourceLine(), states.size())
                        .instruction())
            .toList());
  }

  static Brain read(TextFile file, Consumer<String> warnings) {
    List<String> lines =
        new ArrayList<>(file.text().lines().map(line -> line.split(";", 2)[0]).toList());
    while (!lines.isEmpty() && lines.get(lines.size() - 1).isBlank()) {
      lines.remove(lines.size() - 1);
    }
    if (lines.isEmpty() || lines.size() > Brain.MAX_STATES) {
      throw InputException.at(
          file.name(),
          Math.min(lines.size(), Brain.MAX_STATES) + 1,
          "a brain has 1 to " + Brain.MAX_STATES + " states, one to a line");
    }
    List<Instruction> states = new ArrayList<>();
    Map<Integer, String> problems = new TreeMap<>();
    for (int state = 0; state < lines.size(); state++) {
      try {
        states.add(new BrainReader(lines.get(state), state + 1, lines.size()).instruction());
      } catch (IllegalArgumentException e) {
        problems.put(state, String.valueOf(e.getMessage()));
        states.add(Instruction.of(Op.DROP, 0, state + 1));
      }
    }
    BitSet reachable = Brain.reachable(states);
    problems.forEach(
        (state, problem) -> {
          if (reachable.get(state)) {
            throw InputException.at(file.name(), state + 1, problem);
          }
        });
    problems.forEach(
        (state, problem) ->
            warnings.accept(
                file.name()
                    + ":"
                    + (state + 1)
                    + ": "
                    + problem
                    + " (state "
                    + state
                    + " is never reached)"));
    return new Brain(states);
  }

  private Instruction instruction() {
    if (!words.find()) {
      throw new IllegalArgumentException(
          "the line has no instruction; line n is state n, so remove it or renumber");
    }
    words.reset();
    Instruction instruction =
        switch (choice(Keyword.values())) {
          case SENSE -> sense();
          case MARK -> plain(Op.MARK, number("a marker"));
          case UNMARK -> plain(Op.UNMARK, number("a marker"));
          case PICK_UP -> plain(Op.PICK_UP, 0);
          case DROP -> plain(Op.DROP, 0);
          case TURN -> plain(choice(Side.values()) == Side.LEFT ? Op.TURN_LEFT : Op.TURN_RIGHT, 0);
          case MOVE -> plain(Op.MOVE, 0);
          case FLIP -> plain(Op.FLIP, number("a number"));
        };
    if (words.find()) {
      throw new IllegalArgumentException(
          "'" + words.group() + "' is one word too many; a comment starts with ;");
    }
    return instruction;
  }

  private Instruction plain(Op op, int number) {
    int next = state();
    return Instruction.of(op, number, line).leadingTo(next, op.canFail() ? state() : next);
  }

  private Instruction sense() {
    Where where = choice(Where.values());
    int next = state();
    int otherwise = state();
    Condition condition = choice(Condition.values());
    return new Instruction(
        Op.SENSE,
        where,
        condition,
        condition == Condition.MARKER ? number("a marker") : 0,
        next,
        otherwise,
        line);
  }

  private int state() {
    int state = number("a state");
    if (state >= stateCount) {
      throw new IllegalArgumentException(
          "there is no state " + state + "; the last is " + (stateCount - 1));
    }
    return state;
  }

  private int number(String wanted) {
    String word = next();
    if (!NUMBER.matcher(word).matches()) {
      throw unexpected(wanted, word);
    }
    return Instruction.numberOf(word);
  }

  private <E extends Enum<E>> E choice(E[] constants) {
    String word = next();
    for (E constant : constants) {
      if (constant.name().replace("_", "").equalsIgnoreCase(word)) {
        return constant;
      }
    }
    throw unexpected(
        "one of " + Stream.of(constants).map(Instruction::word).collect(joining(", ")), word);
  }

  private String next() {
    return words.find() ? words.group() : "";
  }

  private static IllegalArgumentException unexpected(String wanted, String word) {
    return new IllegalArgumentException(
        "expected "
            + wanted
            + ", but "
            + (word.isEmpty() ? "the line ends" : "found '" + word + "'"));
  }
}
