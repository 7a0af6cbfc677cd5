package dev.kickabout.lab.internal.report;

import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A self-contained HTML page with no script. */
public final class ReportPage {
  private static final String HEAD =
      """
      <!doctype html>
      <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
      <style>
      body { font: 15px/1.5 system-ui, sans-serif; color: #1c2733; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
      h2 { font-size: 1.1rem; margin-top: 2rem }
      .finding { font-size: 1.1rem; background: #e0effc; border-radius: 8px; padding: .6rem .9rem; overflow-wrap: anywhere }
      div { overflow-x: auto }
      table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
      th, td { text-align: left; padding: .3rem .7rem; border-bottom: 1px solid #d8dee4; white-space: nowrap }
      svg { max-width: 100%; height: auto }
      </style>
      """;

  private final StringBuilder html = new StringBuilder(HEAD);

  public ReportPage(String title) {
    element("title", title).element("h1", title);
  }

  public ReportPage heading(String text) {
    return element("h2", text);
  }

  public ReportPage paragraph(String text) {
    return element("p", text);
  }

  /** The answer to the report's question. */
  public ReportPage finding(String text) {
    html.append("<p class='finding'>").append(escapeHtml4(text)).append("</p>");
    return this;
  }

  /**
   * A row of a table of runs.
   *
   * @param replay its page, from the report's folder
   * @param command shows it with the players' reasons
   */
  public record Run(List<String> cells, Optional<String> replay, String command) {}

  public ReportPage runs(List<String> columns, List<Run> runs) {
    paragraph(
        "A replay shows what happened. The command plays that very run again, and its page also has the players' reasons.");
    html.append("<div tabindex='0'><table><tr>");
    Stream.concat(columns.stream(), Stream.of("replay", "command"))
        .forEach(column -> element("th", column));
    for (Run run : runs) {
      html.append("</tr>\n<tr>");
      run.cells().forEach(cell -> element("td", cell));
      html.append("<td>")
          .append(
              run.replay()
                  .map(link -> "<a href=\"" + escapeHtml4(link) + "\">watch</a>")
                  .orElse(""))
          .append("</td><td>");
      element("code", run.command()).html.append("</td>");
    }
    html.append("</tr></table></div>\n");
    return this;
  }

  /** Adds a plot that {@link Plots} drew. */
  public ReportPage figure(String svg) {
    html.append(svg);
    return this;
  }

  /** The first row is the header. */
  public ReportPage table(List<List<String>> rows) {
    html.append("<div tabindex='0'><table>");
    for (int row = 0; row < rows.size(); row++) {
      html.append("<tr>");
      for (String cell : rows.get(row)) {
        element(row == 0 ? "th" : "td", cell);
      }
      html.append("</tr>\n");
    }
    html.append("</table></div>\n");
    return this;
  }

  public String html() {
    return html + "</html>\n";
  }

  private ReportPage element(String tag, String text) {
    html.append('<')
        .append(tag)
        .append('>')
        .append(escapeHtml4(text))
        .append("</")
        .append(tag)
        .append('>');
    return this;
  }
}
