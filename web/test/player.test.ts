import { after, before, describe } from "node:test";
import { skipIfSlow } from "./harness";
import { accessibility } from "./player/accessibility";
import { component } from "./player/component";
import { debugging } from "./player/debugging";
import { Fixtures } from "./player/fixtures";
import { losses } from "./player/losses";
import { truth } from "./player/truth";

describe("the replay player", { skip: skipIfSlow }, () => {
  const fixtures = new Fixtures();
  before(() => fixtures.start());
  after(() => fixtures.stop());

  describe("shows only what the file holds", () => truth(fixtures));
  describe("helps to debug", () => debugging(fixtures));
  describe("as a component", () => component(fixtures));
  describe("for everyone", () => accessibility(fixtures));
  describe("stands when its file or server is lost", () => losses(fixtures));
});
