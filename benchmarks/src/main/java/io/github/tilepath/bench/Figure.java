package io.github.tilepath.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** A measured time or ratio, and its noise as a fraction of it. */
record Figure(double value, double noise, boolean isRatio) {
  /** Two timings can agree by luck, so the noise is never taken to be less. */
  private static final double LEAST_NOISE = 0.02;

  private static final double MOST_NOISE = 0.2;

  /** A value that was not measured in rounds. */
  static Figure of(double value) {
    return new Figure(value, 0, false);
  }

  /** The best of some timings. Its noise is how far the next best lay behind. */
  static Figure best(List<Double> timings) {
    List<Double> sorted = timings.stream().sorted().toList();
    double gap = sorted.size() < 2 ? 0 : Math.log(sorted.get(1) / sorted.get(0));
    return new Figure(sorted.get(0), Math.max(LEAST_NOISE, gap), false);
  }

  /** A mean with a noisy part is noisy too. */
  static Figure geometricMean(List<Figure> figures) {
    for (Figure figure : figures) {
      if (figure.noise > MOST_NOISE) {
        return figure;
      }
    }
    double logs = figures.stream().mapToDouble(figure -> Math.log(figure.value)).sum();
    double variance = figures.stream().mapToDouble(figure -> figure.noise * figure.noise).sum();
    return new Figure(
        Math.exp(logs / figures.size()),
        Math.sqrt(variance) / figures.size(),
        figures.get(0).isRatio);
  }

  static Figure lowest(List<Figure> figures) {
    return figures.stream().min(Comparator.comparingDouble(Figure::value)).orElseThrow();
  }

  static Figure highest(List<Figure> figures) {
    return figures.stream().max(Comparator.comparingDouble(Figure::value)).orElseThrow();
  }

  Figure over(Figure other) {
    return new Figure(value / other.value, Math.hypot(noise, other.noise), true);
  }

  Figure per(double count) {
    return new Figure(value / count, noise, isRatio);
  }

  /** Two digits; or a word, where the noise is as large as what the figure would show. */
  @Override
  public String toString() {
    if (noise > MOST_NOISE) {
      return "noisy";
    }
    if (isRatio && Math.abs(Math.log(value)) <= noise) {
      return "same";
    }
    BigDecimal rounded =
        new BigDecimal(value).round(new MathContext(isRatio && value >= 1 && value < 2 ? 3 : 2));
    return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
  }
}
