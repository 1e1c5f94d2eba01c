package io.github.tilepath.bench;

import java.util.Locale;
import java.util.Map;

/** A bar chart of ratios, as SVG. */
final class Chart {
  private static final int LABEL_WIDTH = 430;
  private static final int BAR_WIDTH = 330;
  private static final int ROW_HEIGHT = 28;

  private Chart() {}

  static String svg(String title, Map<String, Figure> ratios) {
    double most = ratios.values().stream().mapToDouble(Figure::value).max().orElse(1);
    StringBuilder svg =
        new StringBuilder(
            String.format(
                Locale.ROOT,
                """
        <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="14">
        <rect width="100%%" height="100%%" fill="white"/>
        <text x="12" y="24" font-weight="bold">%s</text>
        """,
                LABEL_WIDTH + BAR_WIDTH + 70,
                (ratios.size() + 2) * ROW_HEIGHT - 6,
                title));
    int y = 2 * ROW_HEIGHT;
    for (Map.Entry<String, Figure> bar : ratios.entrySet()) {
      double width = Math.max(1, bar.getValue().value() / most * BAR_WIDTH);
      svg.append(
          String.format(
              Locale.ROOT,
              """
          <text x="%d" y="%d" text-anchor="end">%s</text>
          <rect x="%d" y="%d" width="%.1f" height="18" fill="#2b7bb9"/>
          <text x="%.1f" y="%d">%s</text>
          """,
              LABEL_WIDTH - 8,
              y,
              bar.getKey(),
              LABEL_WIDTH,
              y - 14,
              width,
              LABEL_WIDTH + width + 6,
              y,
              bar.getValue()));
      y += ROW_HEIGHT;
    }
    return svg.append("</svg>\n").toString();
  }
}
