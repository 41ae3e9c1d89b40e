package terrarium.games.ants;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import terrarium.game.TextFile;

/** The state machine that every ant of a colony runs, from state 0. */
public record Brain(@JsonIgnore List<Instruction> states) {
  public static final int MAX_STATES = 10_000;

  public Brain {
    states = List.copyOf(states);
    if (states.isEmpty() || states.size() > MAX_STATES) {
      throw new IllegalArgumentException("a brain has 1 to " + MAX_STATES + " states");
    }
    for (Instruction state : states) {
      if (Math.min(state.next(), state.otherwise()) < 0
          || Math.max(state.next(), state.otherwise()) >= states.size()) {
        throw new IllegalArgumentException("'" + state + "' leads to no state");
      }
    }
  }

  /** Compiles a {@code .macro} file, and reads any other as a {@code .ant} file. */
  public static Brain read(TextFile file, Consumer<String> warnings) {
    return isMacro(file) ? BrainReader.compile(file, warnings) : BrainReader.read(file, warnings);
  }

  /** Compiles a program in the macro language. */
  public static Brain ofMacro(String source) {
    return read(new TextFile("brain.macro", source), warning -> {});
  }

  /** Reads the text of a {@code .ant} file. */
  public static Brain ofAnt(String listing) {
    return read(new TextFile("brain.ant", listing), warning -> {});
  }

  @JsonCreator
  static Brain ofJson(
      @JsonProperty("macro") @Nullable String macro, @JsonProperty("ant") @Nullable String ant) {
    if ((macro == null) == (ant == null)) {
      throw new IllegalArgumentException("a brain has either the key macro or the key ant");
    }
    return macro != null ? ofMacro(macro) : ofAnt(requireNonNull(ant));
  }

  static boolean isMacro(TextFile file) {
    return file.name().toLowerCase(Locale.ROOT).endsWith(".macro");
  }

  /** The smallest brain that plays the very same game. */
  public Brain optimized() {
    return BrainOptimizer.optimize(this);
  }

  /** The text of a {@code .ant} file. */
  @JsonProperty("ant")
  public String listing() {
    return states.stream().map(state -> state + "\n").collect(joining());
  }

  /** The states that can follow from state 0. A jump to no state leads nowhere. */
  static BitSet reachable(List<Instruction> states) {
    BitSet reached = new BitSet();
    for (Deque<Integer> open = new ArrayDeque<>(List.of(0)); !open.isEmpty(); ) {
      int state = open.pop();
      if (state < states.size() && !reached.get(state)) {
        reached.set(state);
        open.push(states.get(state).next());
        open.push(states.get(state).otherwise());
      }
    }
    return reached;
  }
}
