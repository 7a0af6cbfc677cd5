package dev.kickabout.vision;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Perceptor;
import dev.kickabout.game.camera.PerceptorBinding;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The perceptors of one player, one for each kind. An instance serves one thread. */
public final class Perceptors implements AutoCloseable {
  /** The name of the built-in network, which knows the built-in kinds, bottles and cones. */
  public static final String NETWORK = "network";

  /** The name of the built-in Haar cascades, for the ball and the can. */
  public static final String CASCADE = "cascade";

  private static final List<String> BUILT_IN_KINDS =
      List.of(Kinds.BALL, Kinds.GOALPOST, Kinds.CAN, Kinds.ROBOT, Kinds.FIELD);

  private static final List<String> ON_REQUEST = List.of(Kinds.BOTTLE, Kinds.CONE);

  private static final double SAME_THING_OVERLAP = 0.5;

  private final Map<String, Perceptor> byKind = new LinkedHashMap<>();
  private final Map<String, Network> networks = new HashMap<>();
  private final Map<String, Yolo> yolos = new HashMap<>();
  private final List<CascadePerceptor> cascades = new ArrayList<>();

  private Perceptors() {}

  /** The built-in network for every built-in kind. */
  public static Perceptors builtIn() {
    return of(Map.of(), Set.of(), List.of());
  }

  /**
   * Loads the models. A built-in kind that neither argument names gets the built-in network.
   *
   * @param concepts those of the playbook; the network looks for bottles and cones if they are
   *     among them
   * @param own perceptors that take the place of any other for their kind
   */
  public static Perceptors of(
      Map<String, PerceptorBinding> bindings, Set<String> concepts, List<Perceptor> own) {
    Map<String, PerceptorBinding> models = new LinkedHashMap<>();
    Stream.concat(BUILT_IN_KINDS.stream(), ON_REQUEST.stream().filter(concepts::contains))
        .forEach(kind -> models.put(kind, PerceptorBinding.to(NETWORK)));
    models.putAll(new TreeMap<>(bindings));
    own.forEach(perceptor -> models.remove(perceptor.kind()));
    Perceptors perceptors = new Perceptors();
    models.forEach((kind, model) -> perceptors.byKind.put(kind, perceptors.load(kind, model)));
    own.forEach(perceptor -> perceptors.byKind.put(perceptor.kind(), perceptor));
    return perceptors;
  }

  /** Those that it can find. */
  public Set<String> kinds() {
    return Collections.unmodifiableSet(byKind.keySet());
  }

  /** Runs every perceptor whose kind is not {@code asleep}. */
  public Findings perceive(Frame frame, Set<String> asleep) {
    Findings all =
        byKind.values().stream()
            .filter(perceptor -> !asleep.contains(perceptor.kind()))
            .map(perceptor -> perceptor.perceive(frame))
            .reduce(Findings.NONE, Findings::plus);
    List<Detection> kept =
        all.detections().stream()
            .filter(one -> all.detections().stream().noneMatch(other -> displaces(other, one)))
            .toList();
    return new Findings(kept, all.lines(), all.boundary());
  }

  /** A can that also passed for a bottle would be two posts. */
  private static boolean displaces(Detection other, Detection one) {
    return !other.kind().equals(one.kind())
        && other.confidence() > one.confidence()
        && other.box().overlap(one.box()) > SAME_THING_OVERLAP;
  }

  /** Frees the models' native memory. */
  @Override
  public void close() {
    networks.values().forEach(Network::close);
    yolos.values().forEach(Yolo::close);
    cascades.forEach(CascadePerceptor::close);
  }

  private Perceptor load(String kind, PerceptorBinding binding) {
    String model = binding.model();
    String name = model.toLowerCase(Locale.ROOT);
    boolean onnx = name.equals(NETWORK) || name.endsWith(".onnx");
    if (onnx && !networks.containsKey(model) && !yolos.containsKey(model)) {
      ModelFile file = name.equals(NETWORK) ? ModelFile.builtIn("eyes.onnx") : ModelFile.at(model);
      Map<String, String> metadata = file.metadata();
      if (Yolo.wrote(metadata)) {
        yolos.put(model, new Yolo(file, metadata));
      } else {
        networks.put(model, new Network(file));
      }
    }
    Yolo yolo = yolos.get(model);
    if (yolo != null && !kind.equals(Kinds.FIELD)) {
      return new YoloPerceptor(kind, yolo, binding);
    }
    if (yolo != null || !binding.classes().isEmpty() || binding.confidence().isPresent()) {
      throw new InputException(
          binding.place(),
          yolo != null
              ? "a YOLO model cannot find a field's lines"
              : "'classes' and 'confidence' go with a YOLO model, and this is none",
          "Leave that out.");
    }
    Network network = networks.get(model);
    if (network == null) {
      return cascade(kind, model);
    }
    network.require(kind);
    return kind.equals(Kinds.FIELD)
        ? new FieldPerceptor(network)
        : new NetworkPerceptor(kind, network);
  }

  private Perceptor cascade(String kind, String model) {
    String name = model.toLowerCase(Locale.ROOT);
    if (name.equals(CASCADE) && !kind.equals(Kinds.BALL) && !kind.equals(Kinds.CAN)) {
      throw new InputException(
          Place.of(model),
          "there is no built-in cascade for '" + kind + "'",
          "There is one for ball and one for can. Name an .xml or .onnx file of your own.");
    }
    if (!name.equals(CASCADE) && !name.endsWith(".xml")) {
      throw new InputException(
          Place.of(model),
          "is no perceptor for '" + kind + "'",
          "Write network, cascade, or the path of an .onnx model or an .xml cascade.");
    }
    ModelFile file = name.equals(CASCADE) ? ModelFile.builtIn(kind + ".xml") : ModelFile.at(model);
    try {
      cascades.add(new CascadePerceptor(kind, file));
    } catch (UnsatisfiedLinkError missing) {
      throw new InputException(
          file.place(),
          "OpenCV's code for cascades does not load (" + missing.getMessage() + ")",
          "On Linux it needs GTK 2, even without a screen: install libgtk2.0-0.");
    }
    return cascades.get(cascades.size() - 1);
  }
}
