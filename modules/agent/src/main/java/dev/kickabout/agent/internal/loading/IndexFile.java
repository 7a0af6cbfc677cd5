package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.setplay.SetPlay;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.camera.PerceptorBinding;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what {@code playbook.yaml} names: pitches, formations, set plays and perceptors. */
final class IndexFile {
  private IndexFile() {}

  static List<Pitch> pitches(Layers layers) {
    Map<String, Pitch> pitches = new LinkedHashMap<>();
    for (Layer layer : layers.all()) {
      for (Entry reference : layer.index().list("pitches")) {
        Pitch pitch = PitchFile.named(reference, path -> layer.named(reference));
        pitches.put(pitch.name(), pitch);
      }
    }
    return List.copyOf(pitches.values());
  }

  /** Those of the last layer that lists any. */
  static Formations formations(Layers layers) {
    List<Formations.Choice> choices = List.of();
    for (Layer layer : layers.all()) {
      List<Entry> listed = layer.index().list("formations");
      choices =
          listed.isEmpty() ? choices : listed.stream().map(entry -> choice(layer, entry)).toList();
    }
    return new Formations(
        choices.isEmpty() ? List.of(Formations.Choice.always(Formations.NONE)) : choices);
  }

  private static Formations.Choice choice(Layer layer, Entry entry) {
    if (!entry.isMap()) {
      return Formations.Choice.always(FormationFile.read(layer.named(entry)));
    }
    entry.only("file", "score", "after", "body");
    return new Formations.Choice(
        FormationFile.read(layer.named(entry.get("file"))),
        entry.list("score").stream()
            .map(score -> score.oneOf("score", Formations.Score.class))
            .collect(Collectors.toSet()),
        entry.number("after", 0, 1, 0),
        entry.list("body").stream().map(Entry::word).collect(Collectors.toSet()));
  }

  /**
   * A playbook's own come before those that it inherits, and the word {@code none} ends the list.
   */
  static List<SetPlay> setPlays(Layers layers) {
    List<SetPlay> plays = new ArrayList<>();
    for (Layer layer : layers.all()) {
      List<Entry> listed = layer.index().list("set-plays");
      if (listed.stream().anyMatch(IndexFile::isNone)) {
        plays.clear();
      }
      plays.addAll(
          0,
          listed.stream()
              .filter(entry -> !isNone(entry))
              .map(entry -> SetPlayFile.read(layer.named(entry)))
              .toList());
    }
    return List.copyOf(plays);
  }

  private static boolean isNone(Entry entry) {
    return entry.word().equals("none");
  }

  static Map<String, PerceptorBinding> perceptors(Layers layers, Collection<String> concepts) {
    Map<String, PerceptorBinding> perceptors = new LinkedHashMap<>();
    // Robots and the field are seen by every playbook, under other concepts.
    List<String> kinds =
        Stream.concat(concepts.stream(), Stream.of(Kinds.ROBOT, Kinds.FIELD)).toList();
    for (Layer layer : layers.all()) {
      bindings(layer)
          .forEach(
              (concept, entry) -> {
                if (!kinds.contains(concept)) {
                  throw InputException.unknown(entry.place(), "concept", concept, kinds);
                }
                perceptors.put(concept, binding(layer, entry));
              });
    }
    return perceptors;
  }

  private static PerceptorBinding binding(Layer layer, Entry entry) {
    String model = model(layer, entry).map(Path::toString).orElse(modelOf(entry).text());
    if (!entry.isMap()) {
      return new PerceptorBinding(model, List.of(), OptionalDouble.empty(), entry.place());
    }
    return new PerceptorBinding(
        model,
        entry.list("classes").stream().map(Entry::text).toList(),
        entry.find("confidence").stream().mapToDouble(least -> least.number(0.01, 1)).findAny(),
        entry.place());
  }

  private static Entry modelOf(Entry binding) {
    return binding.isMap() ? binding.only("model", "classes", "confidence").get("model") : binding;
  }

  static List<Path> models(Layer layer) {
    return bindings(layer).values().stream()
        .map(entry -> model(layer, entry))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Map<String, Entry> bindings(Layer layer) {
    return layer.index().find("perceptors").map(Entry::map).orElse(Map.of());
  }

  private static Optional<Path> model(Layer layer, Entry binding) {
    Entry entry = modelOf(binding);
    if (!entry.word().matches(".*\\.(xml|onnx)") || layer.folder().isEmpty()) {
      return Optional.empty();
    }
    Path folder = layer.folder().get().toAbsolutePath().normalize();
    Path file = folder.resolve(entry.path()).normalize();
    if (!file.startsWith(folder) || !Files.isRegularFile(file)) {
      throw entry.error(
          "no file '" + entry.text() + "' in " + layer.name(),
          "Check its name, or copy it into the playbook's folder.");
    }
    return Optional.of(file);
  }
}
