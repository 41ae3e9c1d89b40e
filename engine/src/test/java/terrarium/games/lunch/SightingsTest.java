package terrarium.games.lunch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import terrarium.host.process.Protocol;

class SightingsTest {
  @Test
  void everyCoordinateIsSentAsItsRecordWouldBe() {
    int[] ids = IntStream.rangeClosed(3, Lunch.EDGE_MM).toArray();
    int[] east = IntStream.rangeClosed(0, Lunch.EDGE_MM).toArray();
    int[] south = IntStream.of(east).map(x -> 3 - x).toArray();
    for (Sightings seen :
        List.of(new Sightings(ids, east, south), new Sightings(new int[0], east, south))) {
      assertThat(Protocol.json(seen).split("}},", -1))
          .isEqualTo(Protocol.json(List.copyOf(seen)).split("}},", -1));
    }
  }
}
