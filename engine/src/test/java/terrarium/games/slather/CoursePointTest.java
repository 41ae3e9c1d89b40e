package terrarium.games.slather;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import slather.sim.Point;

class CoursePointTest {
  @Provide
  Arbitrary<Point> points() {
    Arbitrary<Double> coordinates =
        Arbitraries.oneOf(
            Arbitraries.doubles().between(-260, 260).ofScale(13),
            Arbitraries.of(
                0.0,
                -0.0,
                50.0,
                Math.nextUp(50.0),
                100.0,
                Math.nextDown(100.0),
                150.0,
                -1e-20,
                1e300,
                Double.NaN,
                Double.POSITIVE_INFINITY));
    return coordinates.tuple2().map(place -> new Point(place.get1(), place.get2()));
  }

  @Property(seed = "1")
  void aDistanceIsThatOfTheRemaindersToTheLastBit(
      @ForAll("points") Point one, @ForAll("points") Point other) {
    Point way =
        new Point(
            Math.IEEEremainder(one.x - other.x, 100), Math.IEEEremainder(one.y - other.y, 100));
    assertThat((Object) one.distance(other)).isEqualTo(way.norm());
  }
}
