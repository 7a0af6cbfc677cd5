package dev.kickabout.replay.page;

import dev.kickabout.game.input.TextFile;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The page's markup, style and scripts as one piece of HTML. */
final class Template {
  private static final String MAIN = "main.js";
  private static final Pattern IMPORT = Pattern.compile("from \"\\./([a-z-]+\\.js)\";");

  private Template() {}

  /** The page, with a documents' markup in it; with none, it asks its server for them. */
  static String filled(CharSequence documents) {
    return resource("page.html")
        .replace("<!--style-->", "<style>" + resource("page.css") + "</style>")
        .replace("<!--scripts-->", scripts())
        .replace("<!--documents-->", documents);
  }

  /**
   * Each module becomes a data URL under an import map. Such a URL has no folder for {@code ./} to
   * stand for, so the modules call each other by their bare names.
   */
  private static String scripts() {
    Map<String, String> sources = new TreeMap<>();
    collect(MAIN, sources);
    StringJoiner map = new StringJoiner(",\n", "{\"imports\": {\n", "}}");
    sources.forEach(
        (name, source) -> {
          String bare = IMPORT.matcher(source).replaceAll("from \"$1\";") + "//# sourceURL=" + name;
          String encoded =
              Base64.getEncoder().encodeToString(bare.getBytes(StandardCharsets.UTF_8));
          map.add("\"" + name + "\": \"data:text/javascript;base64," + encoded + "\"");
        });
    return "<script type=\"importmap\">"
        + map
        + "</script>\n<script type=\"module\">import \""
        + MAIN
        + "\";</script>";
  }

  private static void collect(String name, Map<String, String> sources) {
    if (!sources.containsKey(name)) {
      String source = resource(name);
      sources.put(name, source);
      IMPORT.matcher(source).results().forEach(found -> collect(found.group(1), sources));
    }
  }

  private static String resource(String name) {
    return TextFile.builtIn("replay/web/" + name).orElseThrow().text();
  }
}
