package dev.kickabout.lab.internal.report;

import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import dev.kickabout.lab.statistics.Estimate;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lab's two kinds of plot, as SVG. */
public final class Plots {
  private static final int WIDTH = 720;
  private static final int ROW = 30;
  private static final List<String> COLOURS = List.of("#1f6fb2", "#d9822b");

  private Plots() {}

  /** A scale from round numbers to pixels. */
  private record Axis(double least, double most, double step, double from, double to) {
    static Axis over(DoubleStream values, double from, double to) {
      DoubleSummaryStatistics range =
          DoubleStream.concat(values, DoubleStream.of(0)).summaryStatistics();
      double span = Math.max(range.getMax() - range.getMin(), 0.1);
      double power = Math.pow(10, Math.floor(Math.log10(span / 2)));
      double step = power * (span / power > 10 ? 2 : 1) * (span / power < 4 ? 0.5 : 1);
      double least = Math.floor(range.getMin() / step) * step;
      return new Axis(
          least, Math.max(least + step, Math.ceil(range.getMax() / step) * step), step, from, to);
    }

    double pixel(double value) {
      return from + (to - from) * (value - least) / (most - least);
    }

    double[] ticks() {
      return IntStream.rangeClosed((int) Math.round(least / step), (int) Math.round(most / step))
          .mapToDouble(tick -> tick * step)
          .toArray();
    }
  }

  /** A dot for each estimate, on a bar that spans its interval. */
  public static String intervals(List<String> labels, List<Estimate> estimates) {
    Axis axis =
        Axis.over(
            estimates.stream()
                .flatMap(estimate -> Stream.of(estimate.value(), estimate.low(), estimate.high()))
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue),
            190,
            WIDTH - 20);
    int bottom = ROW * labels.size();
    StringBuilder marks = new StringBuilder();
    for (double tick : axis.ticks()) {
      marks
          .append(grid(axis.pixel(tick), 0, axis.pixel(tick), bottom, tick))
          .append(text(axis.pixel(tick), bottom + 18, "middle", number(tick)));
    }
    for (int row = 0; row < labels.size(); row++) {
      Estimate estimate = estimates.get(row);
      double y = ROW * (row + 0.5);
      marks
          .append(text(180, y + 4, "end", labels.get(row)))
          .append(
              line(
                  axis.pixel(Objects.requireNonNullElse(estimate.low(), estimate.value())),
                  y,
                  axis.pixel(Objects.requireNonNullElse(estimate.high(), estimate.value())),
                  y,
                  COLOURS.get(0),
                  3))
          .append(
              String.format(
                  Locale.ROOT,
                  "<circle cx='%.1f' cy='%.1f' r='5' fill='%s'/>",
                  axis.pixel(estimate.value()),
                  y,
                  COLOURS.get(0)));
    }
    return svg(bottom + 26, marks);
  }

  /** Up to two named series over steps that count from 1. */
  public static String curves(
      String stepName, String valueName, List<String> names, List<double[]> series) {
    int bottom = 280;
    Axis steps = Axis.over(DoubleStream.of(Math.max(4, series.get(0).length)), 60, WIDTH - 110);
    Axis values = Axis.over(series.stream().flatMapToDouble(Arrays::stream), bottom, 34);
    StringBuilder marks =
        new StringBuilder(text(10, 16, "start", valueName))
            .append(text((steps.from() + steps.to()) / 2, bottom + 38, "middle", stepName));
    for (double tick : values.ticks()) {
      marks
          .append(grid(steps.from(), values.pixel(tick), steps.to(), values.pixel(tick), tick))
          .append(text(52, values.pixel(tick) + 4, "end", number(tick)));
    }
    Arrays.stream(steps.ticks())
        .forEach(
            tick -> marks.append(text(steps.pixel(tick), bottom + 18, "middle", number(tick))));
    for (int index = 0; index < series.size(); index++) {
      double[] curve = series.get(index);
      for (int step = 0; step < curve.length; step++) {
        int before = Math.max(0, step - 1);
        marks.append(
            line(
                steps.pixel(before + 1),
                values.pixel(curve[before]),
                steps.pixel(step + 1),
                values.pixel(curve[step]),
                COLOURS.get(index),
                3));
      }
      marks
          .append(
              line(
                  WIDTH - 100, 40 + 20 * index, WIDTH - 80, 40 + 20 * index, COLOURS.get(index), 3))
          .append(text(WIDTH - 74, 44 + 20 * index, "start", names.get(index)));
    }
    return svg(bottom + 46, marks);
  }

  private static String svg(int height, CharSequence marks) {
    return "<svg xmlns='http://www.w3.org/2000/svg' width='"
        + WIDTH
        + "' height='"
        + height
        + "' viewBox='0 0 "
        + WIDTH
        + " "
        + height
        + "' font-family='sans-serif' font-size='13'><rect width='100%' height='100%' fill='white'/>"
        + marks
        + "</svg>\n";
  }

  private static String grid(double x1, double y1, double x2, double y2, double tick) {
    return line(x1, y1, x2, y2, tick == 0 ? "#5b6874" : "#e1e6ea", 1);
  }

  private static String line(double x1, double y1, double x2, double y2, String colour, int width) {
    return String.format(
        Locale.ROOT,
        "<line x1='%.1f' y1='%.1f' x2='%.1f' y2='%.1f' stroke='%s' stroke-width='%d' stroke-linecap='round'/>",
        x1,
        y1,
        x2,
        y2,
        colour,
        width);
  }

  private static String text(double x, double y, String anchor, String words) {
    return String.format(
        Locale.ROOT,
        "<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>",
        x,
        y,
        anchor,
        escapeXml10(words));
  }

  private static String number(double value) {
    return new BigDecimal(value, new MathContext(4)).stripTrailingZeros().toPlainString();
  }
}
