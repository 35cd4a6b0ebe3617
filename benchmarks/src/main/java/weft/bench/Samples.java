package weft.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Measurements of one quantity. */
public final class Samples {
  private final List<Double> values = new ArrayList<>();

  /** Starts with none. */
  public Samples() {}

  /**
   * Adds a measurement.
   *
   * @param value the measurement
   */
  public void add(double value) {
    values.add(value);
  }

  Samples times(double factor) {
    var scaled = new Samples();
    values.forEach(value -> scaled.add(value * factor));
    return scaled;
  }

  boolean isEmpty() {
    return values.isEmpty();
  }

  /** {@return the middle measurement, or NaN if there is none} */
  public double median() {
    return quantile(0.5);
  }

  /**
   * Interpolates between the measurements.
   *
   * @param share from 0 for the least to 1 for the greatest
   * @return the quantile, or NaN if there is no measurement
   */
  public double quantile(double share) {
    if (values.isEmpty()) {
      return Double.NaN;
    }
    Collections.sort(values);
    double place = share * (values.size() - 1);
    double below = values.get((int) place);
    return below + (values.get((int) Math.ceil(place)) - below) * (place - Math.floor(place));
  }

  /** {@return the median, and in brackets the least and the greatest} */
  @Override
  public String toString() {
    return values.size() < 2
        ? format(median())
        : format(median()) + " (" + format(quantile(0)) + "–" + format(quantile(1)) + ")";
  }

  /**
   * Rounds a figure for a table.
   *
   * @param value the figure
   * @return about three digits of it, or nothing for NaN
   */
  public static String format(double value) {
    if (Double.isNaN(value)) {
      return "";
    }
    String pattern = value >= 100 || value == 0 ? "%,.0f" : value >= 10 ? "%.1f" : "%.2f";
    return String.format(Locale.ROOT, pattern, value);
  }
}
