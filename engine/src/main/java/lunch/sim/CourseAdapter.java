package lunch.sim;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.TextFile;
import terrarium.games.lunch.Item;
import terrarium.games.lunch.LunchPlayer;
import terrarium.player.Adapter;

/** Tells Terrarium how to run players of this interface. */
public final class CourseAdapter implements Adapter {
  @Override
  public String game() {
    return "lunch";
  }

  @Override
  public Class<?> foreignType() {
    return Player.class;
  }

  @Override
  public LunchPlayer adapt(Object foreign) {
    return new CoursePlayer((Player) foreign);
  }

  /** The bits of JavaFX that 2019 players import, which JDKs no longer have. */
  @Override
  public List<TextFile> supportSources() {
    return Stream.of("Pair", "MoveTo", "Light")
        .map(name -> TextFile.resource(CourseAdapter.class, name + ".java.txt"))
        .toList();
  }

  @Override
  public List<Class<?>> perSeatClasses() {
    return List.of(Log.class);
  }

  /** Null for a generic kind. */
  static @Nullable Item itemOf(@Nullable FoodType type) {
    return type == null || type == FoodType.SANDWICH || type == FoodType.FRUIT
        ? null
        : Item.valueOf(type.name());
  }
}
