package lunch.sim;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** A 2019 player: {@code lunch.NAME.Player}, with a public constructor that takes no arguments. */
public interface Player {

  /** Called once. {@code s} is the seat's own seed; the result is ignored. */
  @SuppressWarnings("NonApiType")
  String init(
      ArrayList<Family> members,
      Integer id,
      int f,
      ArrayList<Animal> animals,
      Integer m,
      Integer g,
      double t,
      Integer s);

  /** Null means wait. */
  @SuppressWarnings("NonApiType")
  @Nullable Command getCommand(
      ArrayList<Family> members, ArrayList<Animal> animals, PlayerState ps);
}
