package dev.kickabout.replay.page;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickabout.replay.recording.Header;
import dev.kickabout.replay.recording.Recording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** Reads which minds a page holds, so that writing it again loses none. */
final class EarlierPage {
  private static final Pattern INDEX = Pattern.compile("id=\"data/index\">([A-Za-z0-9+/=]++)<");

  private EarlierPage() {}

  /** From when to when each is held, by its label; none unless the file is a page of this run. */
  static Map<String, List<Double>> minds(Path file, Recording recording) {
    Map<String, List<Double>> minds = new LinkedHashMap<>();
    try {
      Matcher packed =
          INDEX.matcher(
              Files.isRegularFile(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "");
      if (packed.find()) {
        JsonNode index =
            new ObjectMapper()
                .readTree(
                    new GZIPInputStream(
                        new ByteArrayInputStream(Base64.getDecoder().decode(packed.group(1)))));
        Header header = recording.header();
        if (index.path("title").asText().equals(header.title())
            && index.path("seed").asText().equals(Long.toString(header.seed()))) {
          index
              .path("seats")
              .forEach(
                  seat -> {
                    if (seat.path("mind").size() == 2) {
                      minds.put(
                          seat.path("label").asText(),
                          List.of(seat.at("/mind/0").asDouble(), seat.at("/mind/1").asDouble()));
                    }
                  });
        }
      }
    } catch (IOException | IllegalArgumentException spoilt) {
      // A page that cannot be read shows no minds either.
    }
    return minds;
  }
}
