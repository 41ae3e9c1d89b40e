package terrarium.classroom.work;

import io.javalin.http.NotFoundResponse;
import terrarium.classroom.ClassFile;
import terrarium.classroom.ClassFolder;
import terrarium.classroom.CurrentClassFile;
import terrarium.classroom.store.ClassDatabase;
import terrarium.classroom.tasks.RoundTask;
import terrarium.classroom.tasks.TaskRunner;
import terrarium.game.Game;
import terrarium.game.Games;

/** What every part of a running class works with. */
record ClassResources(
    ClassFolder folder,
    CurrentClassFile file,
    ClassDatabase database,
    ClassOptions options,
    TaskRunner tasks,
    Object versionsLock) {
  Games games() {
    return options.games();
  }

  Game<?, ?> game() {
    return file.get().game();
  }

  ClassFile.Round planned(String round) {
    return file.get()
        .round(round)
        .orElseThrow(() -> new NotFoundResponse("class.yaml has no round '" + round + "'."));
  }

  RoundTask roundTask(String round) {
    return new RoundTask(folder.root().toString(), round, options.isolation(), options.jobs());
  }
}
