package terrarium.classroom.work;

import terrarium.classroom.ClassFolder;
import terrarium.classroom.CurrentClassFile;
import terrarium.classroom.store.ClassDatabase;
import terrarium.classroom.tasks.TaskRunner;
import terrarium.game.Game;
import terrarium.game.Games;

/** What every part of a running class works with. */
record ClassResources(
    ClassFolder folder,
    CurrentClassFile file,
    ClassDatabase database,
    ClassOptions options,
    TaskRunner tasks) {
  Games games() {
    return options.games();
  }

  Game<?, ?> game() {
    return file.get().game();
  }
}
