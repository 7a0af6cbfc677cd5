package dev.kickabout.match.camera;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.vision.MediaFiles;
import dev.kickabout.vision.Overlay;
import dev.kickabout.vision.Pictures;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hipparchus.util.Precision;

/** What was found in one picture, and the level of play that it allows. */
public record PictureReport(MediaFiles.Page page, Findings findings, String level) {
  private static final int LONGEST_DRAWN_SIDE = 4096;

  public PictureReport(MediaFiles.Page page, Findings findings, Playbook playbook) {
    this(
        page,
        findings,
        playbook.levelAllowed(
            findings.detections().stream().map(Detection::kind).toList(), findings.field()));
  }

  public String sentence() {
    Map<String, Long> counts =
        findings.detections().stream()
            .collect(
                Collectors.groupingBy(Detection::kind, LinkedHashMap::new, Collectors.counting()));
    StringJoiner things = new StringJoiner(", ").setEmptyValue("nothing");
    counts.forEach((kind, count) -> things.add(count + " " + kind + (count == 1 ? "" : "s")));
    if (findings.field()) {
      things.add("a field");
    }
    String moment =
        page.number().isPresent() ? String.format(Locale.ROOT, " at %.2f s", page.time()) : "";
    return page.file() + moment + ": " + things + "; level " + level;
  }

  /** As {@code see --json} prints it. */
  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("image", page.file().toString());
    if (page.number().isPresent()) {
      fields.put("frame", page.number().orElseThrow());
      fields.put("time", page.time());
    }
    fields.put("width", page.frame().width());
    fields.put("height", page.frame().height());
    fields.put("objects", findings.detections().stream().map(PictureReport::fieldsOf).toList());
    fields.put("field", findings.field());
    fields.put("level", level);
    return fields;
  }

  /** Writes the picture as a JPEG file, with the findings drawn on it. */
  public void draw(Path file) {
    WholeFile.write(
        file,
        Pictures.jpeg(Overlay.draw(page.frame(), findings, "level " + level), LONGEST_DRAWN_SIDE));
  }

  private static Map<String, Object> fieldsOf(Detection detection) {
    Box box = detection.box();
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("kind", detection.kind());
    fields.put(
        "box",
        Stream.of(box.left(), box.top(), box.right(), box.bottom())
            .map(edge -> Precision.round(edge, 1))
            .toList());
    fields.put("confidence", Precision.round(detection.confidence(), 3));
    return fields;
  }
}
