package terrarium.games.ants;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.TextFile;
import terrarium.player.Player;
import terrarium.player.Seat;

/** Gives a colony its brain. It is asked once, before the first round. */
public interface AntsPlayer extends Player<AntsView, Brain> {

  /** The player that a {@code .macro} file is, or under any other name a {@code .ant} file. */
  static Supplier<AntsPlayer> of(TextFile file, Consumer<String> warnings) {
    Brain brain = Brain.read(file, warnings);
    return () ->
        new AntsPlayer() {
          private @Nullable Seat seat;

          @Override
          public void start(Seat given) {
            seat = given;
          }

          @Override
          public Brain act(AntsView view) {
            if (seat != null && Brain.isMacro(file)) {
              seat.source(file.text(), brain.states().stream().map(Instruction::line).toList());
            }
            return brain;
          }
        };
  }
}
