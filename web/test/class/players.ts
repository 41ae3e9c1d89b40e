import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** It dawdles among seven monkeys, so that such a match can be watched live, and queued behind. */
const ANN = `import terrarium.games.lunch.*;
public class Picnicker implements LunchPlayer {
  static int decisions = 0;
  public LunchAction act(LunchView view) {
    if (decisions++ % 10 == 0) System.out.println("ann-secret " + System.getProperty("mood"));
    try { if (view.monkeys().size() == 7) Thread.sleep(100); } catch (InterruptedException e) { }
    return LunchAction.moveTo(new Point(40, 40));
  }
}`.replaceAll("\n", "\r\n");

const BOB = `package bob;
import terrarium.games.lunch.*;
public class Bot implements LunchPlayer {
  public LunchAction act(LunchView view) {
    System.out.println("bob-secret " + view.tick());
    return LunchAction.moveTo(Corners.FAR);
  }
}`;

const CORNERS = `package bob;
class Corners { static final terrarium.games.lunch.Point FAR = new terrarium.games.lunch.Point(-40, -40); }`;

const FILES = {
  "typo/Picnicker.java": ANN.replace("moveTo", "walkTo"),
  "ann/Picnicker.java": ANN,
  "bob/src/bob/Bot.java": BOB,
  "bob/src/bob/Corners.java": CORNERS,
  "bob/src/bob/Bot.java~": BOB,
  "bob/lib/terrarium.jar": "put there by new-player",
  "bob/.git/config": "[core]",
  "bob/target/classes/bob/plan.txt": "copied by the build",
};

/** Writes what the groups have at home. */
export function writePlayers(folder: string): void {
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
