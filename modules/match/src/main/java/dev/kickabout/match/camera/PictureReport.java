package dev.kickabout.match.camera;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.vision.Evidence;
import dev.kickabout.vision.MediaFiles;
import dev.kickabout.vision.Overlay;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hipparchus.util.Precision;

/**
 * What was found in one picture, and the level of play that it allows.
 *
 * @param believed in a photograph all that is found; in a video what several frames agree on
 */
public record PictureReport(
    MediaFiles.Page page,
    Findings findings,
    Evidence.Believed believed,
    List<Overlay.Whole> wholes,
    String level) {

  /** Deduces by a playbook's concepts and levels. */
  public static PictureReport of(
      MediaFiles.Page page, Findings findings, Evidence.Believed believed, Playbook playbook) {
    List<String> kinds = believed.things().stream().map(Detection::kind).toList();
    return new PictureReport(
        page,
        findings,
        believed,
        wholesOf(believed.things(), playbook),
        playbook.levelAllowed(kinds, believed.field()));
  }

  /** A picture has no depth, so the things that stand most nearly side by side are paired first. */
  private static List<Overlay.Whole> wholesOf(List<Detection> things, Playbook playbook) {
    Map<List<String>, Optional<String>> names = new HashMap<>();
    List<Overlay.Whole> pairs = new ArrayList<>();
    for (int index = 0; index < things.size(); index++) {
      Detection one = things.get(index);
      for (Detection other : things.subList(0, index)) {
        names
            .computeIfAbsent(
                List.of(one.kind(), other.kind()),
                kinds -> playbook.wholeOf(one.kind(), other.kind()))
            .ifPresent(name -> pairs.add(new Overlay.Whole(name, other, one)));
      }
    }
    pairs.sort(
        Comparator.comparingDouble(
            pair -> Math.abs(pair.one().box().bottom() - pair.other().box().bottom())));
    List<Overlay.Whole> wholes = new ArrayList<>();
    Set<Detection> used = new HashSet<>();
    for (Overlay.Whole pair : pairs) {
      if (!used.contains(pair.one()) && !used.contains(pair.other())) {
        used.addAll(List.of(pair.one(), pair.other()));
        wholes.add(pair);
      }
    }
    return wholes;
  }

  public String sentence() {
    String moment =
        page.number().isPresent() ? String.format(Locale.ROOT, " at %.2f s", page.time()) : "";
    return page.file() + moment + ": " + summary();
  }

  /** The things and the level, in words. */
  public String summary() {
    Map<String, Long> counts =
        believed.things().stream()
            .collect(Collectors.groupingBy(Detection::kind, TreeMap::new, Collectors.counting()));
    StringJoiner things = new StringJoiner(", ").setEmptyValue("nothing");
    counts.forEach((kind, count) -> things.add(count + " " + kind + (count == 1 ? "" : "s")));
    if (believed.field()) {
      things.add("a field");
    }
    return things + "; level " + level;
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

  /** The picture with what is believed drawn on it, and no side longer than {@code side}. */
  public Frame drawn(int side) {
    Findings shown =
        new Findings(
            believed.things(),
            believed.field() ? findings.lines() : List.of(),
            believed.field() ? findings.boundary() : List.of());
    return Overlay.draw(page.frame(), side, shown, wholes, "level " + level);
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
