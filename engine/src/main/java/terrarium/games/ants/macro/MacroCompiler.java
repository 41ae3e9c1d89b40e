package terrarium.games.ants.macro;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.TextFile;
import terrarium.games.ants.macro.MacroLexer.Token;
import terrarium.games.ants.macro.MacroParser.Item;
import terrarium.games.ants.macro.MacroParser.Phrase;

/**
 * Inlines {@code start} depth first, and then each macro that is jumped to. Instructions are
 * numbered as they are emitted.
 */
public final class MacroCompiler {
  private static final int UNKNOWN = -1;

  /** A place that control can go: a state, or the same as another place. */
  private static final class Label {
    int state = UNKNOWN;
    @Nullable Label sameAs;

    /** The {@code ~} or jump that made this label an alias, if one did. */
    @Nullable Token jump;

    boolean resolving;
    boolean reached;
  }

  /**
   * One state of the result: a line of a {@code .ant} file, and the line of source that gave it.
   */
  public record State(String instruction, int sourceLine) {}

  private record Emitted(MacroLexer.Template instruction, int line, Label success, Label failure) {}

  /**
   * One inlined copy of an alternative, which emitted the states from {@code first} to before
   * {@code end}.
   */
  private record Copy(Token name, Label entry, int first, int end) {}

  private final Map<String, List<Phrase>> macros;
  private final List<Emitted> emitted = new ArrayList<>();
  private final List<Copy> copies = new ArrayList<>();
  private final List<Label> jumps = new ArrayList<>();
  private final Map<String, Label> targets = new HashMap<>();
  private final Deque<String> unemittedTargets = new ArrayDeque<>();

  private MacroCompiler(Map<String, List<Phrase>> macros) {
    this.macros = macros;
  }

  /**
   * Compiles a program into the states of a brain.
   *
   * @param checkInstruction throws {@link IllegalArgumentException} for a line that the rules
   *     refuse
   */
  public static List<State> compile(
      TextFile file, int maxStates, Consumer<String> checkInstruction, Consumer<String> warnings) {
    Map<String, List<Phrase>> macros = MacroParser.parse(new MacroLexer(file, checkInstruction));
    MacroSizes.check(macros, maxStates);
    return new MacroCompiler(macros).compile(warnings);
  }

  private List<State> compile(Consumer<String> warnings) {
    Label entry = new Label();
    Label restart = new Label();
    restart.state = 0;
    call("start", entry, restart, restart);
    for (String name; (name = unemittedTargets.poll()) != null; ) {
      call(name, targetOf(name), restart, restart);
    }
    jumps.forEach(this::resolve);
    if (!targets.isEmpty() && resolve(entry) != 0) {
      throw requireNonNull(macros.get("start"))
          .get(0)
          .name()
          .error("start passes over its first instruction, where every ant begins; remove that");
    }
    if (emitted.isEmpty()) {
      throw copies.get(copies.size() - 1).name().error("the program has no instruction");
    }
    List<State> states =
        emitted.stream()
            .map(
                state ->
                    new State(
                        state
                            .instruction()
                            .leadingTo(resolve(state.success()), resolve(state.failure())),
                        state.line()))
            .toList();
    warnOfDeadAlternatives(entry, reachableStates(), warnings);
    return states;
  }

  private BitSet reachableStates() {
    BitSet reached = new BitSet();
    for (Deque<Integer> open = new ArrayDeque<>(List.of(0)); !open.isEmpty(); ) {
      int state = open.pop();
      if (!reached.get(state)) {
        reached.set(state);
        open.push(resolve(emitted.get(state).success()));
        open.push(resolve(emitted.get(state).failure()));
      }
    }
    return reached;
  }

  private void call(String name, Label entry, Label success, Label failure) {
    List<Phrase> phrases = requireNonNull(macros.get(name));
    Label alternative = entry;
    for (int i = 0; i < phrases.size(); i++) {
      Label next = i == phrases.size() - 1 ? failure : new Label();
      int first = emitted.size();
      sequence(phrases.get(i).items(), alternative, success, next, entry);
      copies.add(new Copy(phrases.get(i).name(), alternative, first, emitted.size()));
      alternative = next;
    }
  }

  private void sequence(List<Item> items, Label entry, Label success, Label failure, Label loop) {
    Label here = entry;
    for (int i = 0; i < items.size(); i++) {
      Item item = items.get(i);
      Label next = new Label();
      Label passed = item.onSuccess() == null ? next : new Label();
      Label failed = item.onFailure() == null ? failure : new Label();
      command(item, here, item.negated() ? failed : passed, item.negated() ? passed : failed, loop);
      boolean beforeLoop = i + 1 < items.size() && items.get(i + 1).command().is("~");
      block(item.onSuccess(), beforeLoop, passed, next, failure, loop);
      block(item.onFailure(), beforeLoop, failed, next, failure, loop);
      here = next;
    }
    here.sameAs = success;
  }

  private void block(
      @Nullable List<Item> items,
      boolean beforeLoop,
      Label entry,
      Label next,
      Label failure,
      Label loop) {
    if (items != null && items.isEmpty() && beforeLoop) {
      // The language's first programs rely on this: control falls to whatever is emitted next.
      entry.state = emitted.size();
    } else if (items != null) {
      sequence(items, entry, next, failure, loop);
    }
  }

  private void command(Item item, Label entry, Label success, Label failure, Label loop) {
    Token command = item.command();
    MacroLexer.Template instruction = command.instruction();
    if (instruction != null) {
      entry.state = emitted.size();
      emitted.add(
          new Emitted(
              instruction, command.line(), success, instruction.canFail() ? failure : success));
    } else if (command.isName() && !item.isJump()) {
      call(command.text(), entry, success, failure);
    } else {
      entry.sameAs = item.isJump() ? targetOf(command.text()) : loop;
      entry.jump = command;
      jumps.add(entry);
    }
  }

  private Label targetOf(String name) {
    return targets.computeIfAbsent(
        name,
        unseen -> {
          unemittedTargets.add(name);
          return new Label();
        });
  }

  private int resolve(Label label) {
    List<Label> path = new ArrayList<>();
    Token lastJump = null;
    Label end = label;
    for (; end.state == UNKNOWN; end = requireNonNull(end.sameAs)) {
      lastJump = end.jump == null ? lastJump : end.jump;
      if (end.resolving) {
        throw requireNonNull(lastJump).error("this loop has no instruction in it");
      }
      end.resolving = true;
      path.add(end);
    }
    int state = end.state == emitted.size() ? 0 : end.state;
    path.forEach(passed -> passed.state = state);
    return state;
  }

  private void warnOfDeadAlternatives(Label entry, BitSet reachable, Consumer<String> warnings) {
    reach(entry);
    reachable.stream()
        .mapToObj(emitted::get)
        .flatMap(state -> Stream.of(state.success(), state.failure()))
        .forEach(MacroCompiler::reach);
    Set<Integer> liveOffsets =
        copies.stream()
            .filter(
                copy ->
                    copy.entry().reached
                        || (copy.first() < copy.end() && reachable.get(copy.first())))
            .map(copy -> copy.name().offset())
            .collect(Collectors.toSet());
    Set<Integer> warned = new HashSet<>();
    macros.forEach(
        (name, phrases) ->
            phrases.stream()
                .filter(phrase -> !liveOffsets.contains(phrase.name().offset()))
                .findFirst()
                .filter(dead -> warned.add(dead.name().offset()))
                .ifPresent(
                    dead ->
                        warnings.accept(
                            dead.name()
                                .locate(
                                    dead.equals(phrases.get(0))
                                        ? name + " is never run"
                                        : "this alternative is never tried, because the one before it cannot fail"))));
  }

  private static void reach(Label label) {
    for (Label next = label; next != null && !next.reached; next = next.sameAs) {
      next.reached = true;
    }
  }
}
