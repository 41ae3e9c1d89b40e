package terrarium.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;

class ClassFileTest {
  @TempDir Path folder;

  private ClassFile read(String text) throws IOException {
    Files.writeString(folder.resolve("class.yaml"), text);
    return ClassFile.read(new ClassFolder(folder), Games.installed());
  }

  @Test
  void theFirstFileOfEveryGameIsGoodWithOrWithoutItsDeadline() throws IOException {
    for (Game<?, ?> game : Games.installed().all()) {
      assertThat(read(ClassFile.first(game)).rounds().get(0).deadline()).isNull();
      assertThat(
              read(ClassFile.first(game).replace("# deadline", "deadline"))
                  .rounds()
                  .get(0)
                  .deadline())
          .isInTheFuture();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2027-01-15 17:00, 2027-01-15T16:00:00Z",
    "2027-7-5 9:30, 2027-07-05T07:30:00Z",
    "2027/01/15 17:00, 2027-01-15T16:00:00Z",
    "15 Jan 2027 17:00, 2027-01-15T16:00:00Z",
    "15.01.2027 17:00 UTC, 2027-01-15T17:00:00Z",
    "1/15/2027 5:30 pm, 2027-01-15T16:30:00Z",
    "'Friday, January 15th, 2027 at 5pm', 2027-01-15T16:00:00Z",
    "3 May 2027, 2027-05-03T21:59:59Z",
    "2027-01-15, 2027-01-15T22:59:59Z",
    "2027-01-15T17:00:00Z, 2027-01-15T17:00:00Z",
    "2027-01-15t17:00:00.250z, 2027-01-15T17:00:00.250Z",
    "2027-01-15 17:00 -05:00, 2027-01-15T22:00:00Z"
  })
  void aDeadlineIsInTheClassesZoneUnlessItHasItsOwn(String typed, Instant meant)
      throws IOException {
    assertThat(
            read("game: lunch\ntimezone: europe/paris\nrounds:\n  one:\n    deadline: " + typed)
                .rounds()
                .get(0)
                .deadline())
        .isEqualTo(meant);
  }

  @Test
  void aFileFromNotepadReadsTheSame() throws IOException {
    ClassFile file =
        read(
            "\uFEFFGame: Lunch\r\n\r\nTitle: Picnics\r\nRounds:\r\n  one:\r\n    Seeds: 1..3\r\n  two:\r\n");
    assertThat(file.title()).isEqualTo("Picnics");
    assertThat(file.rounds()).extracting(ClassFile.Round::name).containsExactly("one", "two");
  }

  @Test
  void everyMistakeIsReportedWithItsLine() {
    String text =
        """
        game: lunch
        timezone: Paris
        disk: 2 GB
        practice: {params: {geeze: 3}}
        rounds:
          one: {deadline: 01/02/2027}
          One: {}
          week 2: {sedes: 1..3}
        """;
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .message()
        .containsPattern("class.yaml:2.*Europe/Paris")
        .containsPattern("class.yaml:3.*MiB")
        .containsPattern("class.yaml:4.*geeze")
        .containsPattern("class.yaml:6.*year first")
        .containsPattern("class.yaml:7.*two rounds")
        .containsPattern("class.yaml:8.*cannot name a round")
        .containsPattern("class.yaml:8.*sedes");
  }

  @Test
  void aLoneNumberOfSeedsIsRefusedUnlessTheRoundWasFrozenWithIt() throws IOException {
    String text = "game:\u00A0lunch\nrounds: {one: {seeds: 10}}";
    assertThatThrownBy(() -> read(text)).hasMessageContainingAll("class.yaml:2", "1..10");
    Files.createFile(new ClassFolder(folder).frozenRound("one"));
    assertThat(read(text).rounds()).hasSize(1);
  }
}
