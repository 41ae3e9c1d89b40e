package coins;

import terrarium.testkit.GameContract;

class CoinsContractTest extends GameContract {
  CoinsContractTest() {
    super("coins");
  }
}
