package terrarium.experiment;

/** A mean with its 95% interval, whose ends are infinite while the data say too little. */
public record Estimate(double mean, double low, double high) {
  static Estimate around(double mean, double radius) {
    return new Estimate(mean, mean - radius, mean + radius);
  }
}
