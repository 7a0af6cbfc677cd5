package dev.kickabout.vision;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Perceptor;
import dev.kickabout.game.camera.PerceptorBinding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Finds one kind of thing among the classes of a YOLO model. */
final class YoloPerceptor implements Perceptor {
  /** Ultralytics' own default. */
  private static final double USUAL_CONFIDENCE = 0.25;

  private static final double SAME_OBJECT_OVERLAP = 0.5;
  private static final int MOST_OBJECTS = 100;

  private final String kind;
  private final Yolo model;
  private final List<String> classes;
  private final double leastConfidence;

  YoloPerceptor(String kind, Yolo model, PerceptorBinding binding) {
    this.kind = kind;
    this.model = model;
    classes =
        (binding.classes().isEmpty() ? List.of(kind) : binding.classes())
            .stream().map(name -> model.classNamed(name, binding.place())).toList();
    leastConfidence = binding.confidence().orElse(USUAL_CONFIDENCE);
  }

  @Override
  public String kind() {
    return kind;
  }

  @Override
  public Findings perceive(Frame frame) {
    List<Detection> offers =
        model.offers(frame).stream()
            .filter(
                offer -> offer.confidence() >= leastConfidence && classes.contains(offer.kind()))
            .sorted(Comparator.comparingDouble(Detection::confidence).reversed())
            .collect(Collectors.toCollection(ArrayList::new));
    List<Detection> found = new ArrayList<>();
    while (!offers.isEmpty() && found.size() < MOST_OBJECTS) {
      Detection best = offers.remove(0);
      found.add(
          new Detection(
              kind,
              kind.equals(Kinds.GOALPOST) ? footOf(best.box()) : best.box(),
              best.confidence()));
      offers.removeIf(offer -> offer.box().overlap(best.box()) > SAME_OBJECT_OVERLAP);
    }
    return Findings.of(found);
  }

  /** Most models box a whole post, and a player needs the place where it stands. */
  private static Box footOf(Box post) {
    return post.height() < 2 * post.width()
        ? post
        : new Box(post.left(), post.bottom() - post.width(), post.right(), post.bottom());
  }
}
