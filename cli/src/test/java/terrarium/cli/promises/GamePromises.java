package terrarium.cli.promises;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Parameter;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.world.Field;
import terrarium.world.Schema;

/**
 * Each game's defaults, built-in players and schema. The schema names the keys of {@code show} and
 * {@code export}, even those of events too rare for a frozen replay to hold.
 */
final class GamePromises {
  private GamePromises() {}

  static void describe(Promises promises) {
    Games games = Games.installed();
    for (Game<?, ?> game : games.all()) {
      games
          .builtIns(game)
          .forEach(player -> promises.offer(game.name(), "player " + player.name()));
      for (Parameter parameter : game.parameters()) {
        String subject = game.name() + " --" + parameter.name();
        parameter.choices().forEach(choice -> promises.offer(subject, "may be " + choice));
        if (!parameter.fallback().isEmpty()) {
          promises.offer(subject, "is by default " + parameter.fallback());
        }
      }
      Settings settings = game.inDetail(Settings.parse(game, Map.of(), 1));
      Schema schema = game.schema(Setup.of(game, settings, 1, 1));
      schema
          .kinds()
          .forEach(kind -> describe(promises, game.name() + " " + kind.name(), kind.fields()));
      schema
          .events()
          .forEach(
              kind -> describe(promises, game.name() + " event " + kind.name(), kind.fields()));
    }
  }

  private static void describe(Promises promises, String subject, List<Field> fields) {
    for (Field field : fields) {
      String type = field.type().name().toLowerCase(Locale.ROOT);
      promises.offer(
          subject, (field.name() + " " + type + " " + field.target() + field.unit()).strip());
      field.labels().forEach(label -> promises.offer(subject, field.name() + " may be " + label));
    }
  }
}
