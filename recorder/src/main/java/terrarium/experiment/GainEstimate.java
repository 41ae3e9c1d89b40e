package terrarium.experiment;

/** A mean with its 95% interval, whose ends are infinite while the data say too little. */
public record GainEstimate(double mean, double low, double high) {
  static GainEstimate around(double mean, double radius) {
    return new GainEstimate(mean, mean - radius, mean + radius);
  }
}
