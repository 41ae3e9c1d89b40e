package terrarium.host;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.match.Controller;
import terrarium.match.Entrant;
import terrarium.player.Seat;

/**
 * Keeps a folder's place on this machine out of its player's notes, where a stack trace would put
 * it.
 *
 * @param places the ways to write the folder
 * @param shown what stands for it
 */
record PathHidingLauncher(Entrant.Launcher launcher, List<String> places, String shown)
    implements Entrant.Launcher {
  static Entrant.Launcher around(Entrant.Launcher launcher, Path folder, String shown) {
    if (launcher instanceof JavaLauncher java) {
      return java.wrapped(inner -> around(inner, folder, shown));
    }
    try {
      Path absolute = folder.toAbsolutePath().normalize();
      return absolute.getParent() == null
          ? launcher
          : new PathHidingLauncher(
              launcher,
              List.of(absolute.toRealPath() + File.separator, absolute + File.separator),
              shown);
    } catch (IOException e) {
      throw InputException.unreadable(folder, e);
    }
  }

  @Override
  public <V, A> Controller<V, A> launch(Game<V, A> game, Setup setup, Seat seat) {
    return launcher.launch(game, setup, seat);
  }

  @Override
  public boolean mayRemember() {
    return launcher.mayRemember();
  }

  @Override
  public boolean isProgram() {
    return launcher.isProgram();
  }

  @Override
  public String asNoted(String text) {
    String noted = text;
    for (String place : places) {
      noted = noted.replace(place, shown);
    }
    return launcher.asNoted(noted);
  }
}
