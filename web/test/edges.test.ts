import { after, before, describe } from "node:test";
import { comparing } from "./edges/comparing";
import { damage } from "./edges/damage";
import { Fixture } from "./edges/fixture";
import { library } from "./edges/library";
import { moments } from "./edges/moments";
import { reading } from "./edges/reading";
import { unsaved } from "./edges/unsaved";
import { skipIfSlow } from "./harness";

describe("the viewer at its edges", { skip: skipIfSlow }, () => {
  const fixture = new Fixture();
  before(() => fixture.start());
  after(() => fixture.stop());

  describe("keeps unsaved remarks", () => unsaved(fixture));
  describe("tells of damage", () => damage(fixture));
  describe("leads from a moment to a test", () => moments(fixture));
  describe("can be read", () => reading(fixture));
  describe("shows where two replays differ", () => comparing(fixture));
  describe("finds and saves what it lists", () => library(fixture));
});
