package dev.kickabout.match.camera;

import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.input.FileKind;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.vision.MediaFiles;
import dev.kickabout.vision.Pictures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.text.StringEscapeUtils;

/** One HTML file with a close-up of each false detection and each miss. */
final class MistakesPage {
  private static final String START = "<!doctype html><!-- Kickabout's mistakes -->";
  private static final FileKind KIND = FileKind.startingWith("page of mistakes", START);
  private static final int MOST_IN_A_SECTION = 120;
  private static final int CLOSE_UP_PIXELS = 200;
  private static final double LEAST_WINDOW_PIXELS = 64;
  private static final String STYLE =
      """
      body{font:15px system-ui,sans-serif;margin:2em;color:#222}
      section{display:flex;flex-wrap:wrap;gap:12px}
      figure{margin:0;width:200px;font-size:12px;overflow-wrap:anywhere}
      svg{width:200px;height:200px;background:#222}
      rect{fill:none;stroke-width:2px;vector-effect:non-scaling-stroke}
      .label{stroke:#fff;stroke-dasharray:5 3}.found{stroke:#ff5a1f}""";

  private final Map<String, List<String>> figures = new TreeMap<>();
  private final Map<String, Integer> totals = new HashMap<>();

  /**
   * Takes a label that was {@code missed}, with what was found; or a false detection, with the
   * labels.
   */
  void add(MediaFiles.Page page, Detection mistake, boolean missed, List<Detection> others) {
    String title = mistake.kind() + (missed ? ": missed" : ": found wrongly");
    if (totals.merge(title, 1, Integer::sum) > MOST_IN_A_SECTION) {
      return;
    }
    Box box = mistake.box();
    double side = Math.max(LEAST_WINDOW_PIXELS, 2.5 * box.longestSide());
    Box window =
        Box.around(box.centre().x(), box.centre().y(), side, side)
            .within(new Box(0, 0, page.frame().width(), page.frame().height()));
    String jpeg =
        Base64.getEncoder()
            .encodeToString(Pictures.jpeg(Pictures.part(page.frame(), window), CLOSE_UP_PIXELS));
    StringBuilder figure =
        new StringBuilder(
            String.format(
                Locale.ROOT,
                "<figure><svg role=\"img\" viewBox=\"%.1f %.1f %.1f %.1f\">",
                window.left(),
                window.top(),
                window.width(),
                window.height()));
    figure.append("<image " + place(window) + " href=\"data:image/jpeg;base64," + jpeg + "\"/>");
    others.stream()
        .filter(other -> other.box().overlap(box) > 0)
        .forEach(other -> figure.append(outline(other.box(), !missed)));
    figure.append(outline(box, missed)).append("</svg><figcaption>");
    figure.append(StringEscapeUtils.escapeHtml4(String.valueOf(page.file().getFileName())));
    figure.append(
        missed ? "" : String.format(Locale.ROOT, ", confidence %.2f", mistake.confidence()));
    figures.computeIfAbsent(title, any -> new ArrayList<>()).add(figure + "</figcaption></figure>");
  }

  private static String outline(Box box, boolean label) {
    return "<rect class=\"" + (label ? "label" : "found") + "\" " + place(box) + "/>";
  }

  private static String place(Box box) {
    return String.format(
        Locale.ROOT,
        "x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"",
        box.left(),
        box.top(),
        box.width(),
        box.height());
  }

  Path write(Path folder, String source, List<String> summary) {
    String title = "Mistakes in " + StringEscapeUtils.escapeHtml4(source);
    StringBuilder html = new StringBuilder(START + "\n<html lang=\"en\"><meta charset=\"utf-8\">");
    html.append(
        "<title>" + title + "</title><style>" + STYLE + "</style><h1>" + title + "</h1><ul>");
    summary.forEach(line -> html.append("<li>" + StringEscapeUtils.escapeHtml4(line)));
    html.append(
        "</ul><p>Labels are dashed and white; what was found is orange. A box is right if it overlaps a label by half.");
    figures.forEach(
        (name, shown) -> {
          int total = totals.getOrDefault(name, 0);
          String count =
              total > shown.size()
                  ? "the first " + shown.size() + " of " + total
                  : Integer.toString(total);
          html.append(
              "\n<h2>" + StringEscapeUtils.escapeHtml4(name) + " (" + count + ")</h2><section>");
          html.append(String.join("\n", shown)).append("</section>");
        });
    Path file = KIND.placeFor(folder.resolve("mistakes.html"));
    WholeFile.write(file, html + "</html>\n");
    return file;
  }
}
