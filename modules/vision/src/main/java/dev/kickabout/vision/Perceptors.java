package dev.kickabout.vision;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Perceptor;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The perceptors of one player, one for each kind. An instance serves one thread. */
public final class Perceptors implements AutoCloseable {
  /** The name of the built-in network, which knows all five built-in kinds. */
  public static final String NETWORK = "network";

  /** The name of the built-in Haar cascades, for the ball and the can. */
  public static final String CASCADE = "cascade";

  private static final List<String> BUILT_IN_KINDS =
      List.of(Kinds.BALL, Kinds.GOALPOST, Kinds.CAN, Kinds.ROBOT, Kinds.FIELD);

  private final Map<String, Perceptor> byKind = new LinkedHashMap<>();
  private final Map<String, Network> networks = new HashMap<>();
  private final List<CascadePerceptor> cascades = new ArrayList<>();

  private Perceptors() {}

  /** The built-in network for every built-in kind. */
  public static Perceptors builtIn() {
    return of(Map.of(), List.of());
  }

  /**
   * Loads the models. A built-in kind that neither argument names gets the built-in network.
   *
   * @param bindings for a kind, {@link #NETWORK}, {@link #CASCADE}, or the path of an ONNX model or
   *     an OpenCV cascade
   * @param own perceptors that take the place of any other for their kind
   */
  public static Perceptors of(Map<String, String> bindings, List<Perceptor> own) {
    Map<String, String> models = new LinkedHashMap<>();
    BUILT_IN_KINDS.forEach(kind -> models.put(kind, NETWORK));
    models.putAll(new TreeMap<>(bindings));
    own.forEach(perceptor -> models.remove(perceptor.kind()));
    Perceptors perceptors = new Perceptors();
    models.forEach((kind, model) -> perceptors.byKind.put(kind, perceptors.load(kind, model)));
    own.forEach(perceptor -> perceptors.byKind.put(perceptor.kind(), perceptor));
    return perceptors;
  }

  /** Runs every perceptor whose kind is not {@code asleep}. */
  public Findings perceive(Frame frame, Set<String> asleep) {
    return byKind.values().stream()
        .filter(perceptor -> !asleep.contains(perceptor.kind()))
        .map(perceptor -> perceptor.perceive(frame))
        .reduce(Findings.NONE, Findings::plus);
  }

  /** Frees the models' native memory. */
  @Override
  public void close() {
    networks.values().forEach(Network::close);
    cascades.forEach(CascadePerceptor::close);
  }

  private Perceptor load(String kind, String model) {
    String name = model.toLowerCase(Locale.ROOT);
    if (name.equals(NETWORK) || name.endsWith(".onnx")) {
      Network network =
          networks.computeIfAbsent(
              model,
              any ->
                  new Network(
                      name.equals(NETWORK) ? ModelFile.builtIn("eyes.onnx") : ModelFile.at(model)));
      network.require(kind);
      return kind.equals(Kinds.FIELD)
          ? new FieldPerceptor(network)
          : new NetworkPerceptor(kind, network);
    }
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
