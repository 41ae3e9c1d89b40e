package terrarium.games.ants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which way each instruction branches, for both colours. */
class InstructionsTest {
  private static final String ENDS = "/Turn Left 2/Turn Left 3";

  /** The brain's last two states are 2 for success and 3 for failure, and it stays in them. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          +..#-/##### | Drop 1/Move 2 3               | 2
          +#.#-/##### | Drop 1/Move 2 3               | 3
          +1.#-/##### | Move 1 1/PickUp 2 3           | 2
          +..#-/##### | Move 1 1/PickUp 2 3           | 3
          +..#-/##### | Drop 1/Flip 1 2 3             | 2
          +..#-/##### | Drop 1/Flip 9999 2 3          | 3
          +..#-/##### | Mark 5 1/Sense Here 2 3 Marker 5  | 2
          +..#-/##### | Mark 5 1/Sense Here 2 3 FoeMarker | 3
          +-.##/##### | Drop 1/Sense Ahead 2 3 Foe         | 2
          +-.##/##### | Drop 1/Sense Ahead 2 3 FoeHome     | 2
          +-.##/##### | Drop 1/Sense Ahead 2 3 FoeWithFood | 3
          """)
  void eitherColourTakesTheSameBranch(String rows, String brain, int state) {
    String swapped = rows.replace('+', 'x').replace('-', '+').replace('x', '-');
    assertThat(new Scenario(rows, brain + ENDS, Scenario.STILL).play(20).state(0)).isEqualTo(state);
    assertThat(new Scenario(swapped, Scenario.STILL, brain + ENDS).play(20).state(0))
        .isEqualTo(state);
  }

  @ParameterizedTest
  @CsvSource({"+-.#/####, 0", "-+.#/####, 1"})
  void aMarkerIsRecordedForItsColourAndSensedByTheFoe(String rows, int sensingColour) {
    String sense = "Drop 1/Sense Ahead 2 3 FoeMarker" + ENDS;
    String mark = "Mark 5 0";
    Scenario yard =
        new Scenario(rows, sensingColour == 0 ? sense : mark, sensingColour == 0 ? mark : sense);
    assertThat(yard.play(3).state(0)).isEqualTo(2);
    assertThat(yard.cells.markers[1 - sensingColour].get(1)).isEqualTo(32);
  }

  @Test
  void aCarrierIsSensedByTheFoe() {
    Scenario yard =
        new Scenario(
            "+1-#/####",
            "Move 1 1/PickUp 2 2/Mark 0 2",
            "Turn Left 1/Turn Left 2/Turn Left 3/Sense Ahead 4 3 FoeWithFood/Drop 4");
    assertThat(yard.play(15).state(1)).isEqualTo(3);
    assertThat(yard.play(1).state(1)).isEqualTo(4);
  }

  @Test
  void aMatchLastsExactlyItsRounds() {
    Scenario yard = new Scenario("+#-/###", Scenario.STILL, Scenario.STILL);
    assertThat(yard.match.finish().tick()).isEqualTo(100_000);
    assertThat(yard.match.game().report(yard.match.setup(), yard.world).toString())
        .contains("A draw");
  }

  @Test
  void anInstructionThatIsMadeInCodeIsCheckedToo() {
    for (Instruction.Op op :
        List.of(Instruction.Op.MARK, Instruction.Op.UNMARK, Instruction.Op.SENSE)) {
      assertThatThrownBy(
              () ->
                  new Instruction(
                      op, Instruction.Where.HERE, Instruction.Condition.MARKER, 6, 0, 0, 0))
          .isInstanceOf(IllegalArgumentException.class);
    }
  }

  @Test
  void anInstructionWithANullPartCannotBeMade() {
    assertThatThrownBy(
            () -> new Instruction(Instruction.Op.DROP, null, Instruction.Condition.FOE, 0, 0, 0, 0))
        .hasMessageContaining("needs a where");
    assertThatThrownBy(
            () -> new Instruction(Instruction.Op.DROP, Instruction.Where.HERE, null, 0, 0, 0, 0))
        .hasMessageContaining("needs a condition");
  }
}
