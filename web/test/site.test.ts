import { after, afterEach, before, describe } from "node:test";
import { skipIfSlow } from "./harness";
import { Fixture } from "./site/fixture";
import { followingTests } from "./site/following";
import { libraryTests } from "./site/library";
import { tournamentTests } from "./site/tournament";
import { verifyTests } from "./site/verify";

describe("the library, a tournament's page and Verify", { skip: skipIfSlow }, () => {
  const fixture = new Fixture();
  before(() => fixture.start());
  afterEach(() => fixture.closePages());
  after(() => fixture.close());

  libraryTests(fixture);
  tournamentTests(fixture);
  verifyTests(fixture);
  followingTests(fixture);
});
