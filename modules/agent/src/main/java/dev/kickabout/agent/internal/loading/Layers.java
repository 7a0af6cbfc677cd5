package dev.kickabout.agent.internal.loading;

import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A playbook's folder and those that it extends, the oldest ancestor first. */
public final class Layers {
  public static final List<String> BUILT_IN = List.of("kickabout", "paper", "sparring", "starter");

  static final int FORMAT = 1;

  /** Where the files of what a playbook extends are kept among its own. */
  private static final String PARENT = "parent/";

  private static final int MOST_LAYERS = 20;
  private static final List<String> YAML_FILES =
      List.of(
          Layer.INDEX,
          "concepts.yaml",
          "levels.yaml",
          "bindings.yaml",
          "jury.yaml",
          "parameters.yaml",
          RulesFile.OWN);

  private final List<Layer> layers;

  private Layers(List<Layer> layers) {
    this.layers = List.copyOf(layers);
  }

  /** Opens a built-in playbook by its name, or a folder by its path. */
  public static Layers open(String nameOrPath) {
    List<Layer> layers =
        new ArrayList<>(List.of(find(nameOrPath, Path.of(""), Place.of(nameOrPath))));
    for (Optional<Entry> parent = layers.get(0).index().find("extends");
        parent.isPresent();
        parent = layers.get(0).index().find("extends")) {
      if (layers.size() == MOST_LAYERS) {
        throw parent
            .get()
            .error(
                "playbooks extend each other in a circle, or more than " + MOST_LAYERS + " deep",
                "End the chain at a playbook that extends none.");
      }
      layers.add(
          0,
          find(
              parent.get().text(),
              layers.get(0).folder().orElse(Path.of("")),
              parent.get().place()));
    }
    return new Layers(layers);
  }

  /** Opens what {@link #files} gave. Nothing is read from the disk, so no code can be loaded. */
  public static Layers stored(String name, Map<String, String> files) {
    List<Layer> layers = new ArrayList<>(List.of(Layer.stored(name, files, "", Optional.empty())));
    for (String prefix = PARENT;
        layers.size() < MOST_LAYERS && files.containsKey(prefix + Layer.INDEX);
        prefix += PARENT) {
      layers.add(0, Layer.stored(name, files, prefix, Optional.empty()));
    }
    return new Layers(layers);
  }

  private static Layer find(String reference, Path beside, Place place) {
    String word = reference.toLowerCase(Locale.ROOT);
    if (BUILT_IN.contains(word)) {
      return Layer.builtIn(word);
    }
    Path path = beside.resolve(reference).normalize();
    Path folder = path.endsWith(Layer.INDEX) ? path.resolveSibling(".").normalize() : path;
    if (!Files.isDirectory(folder)) {
      throw InputException.unknown(place, "playbook or folder", reference, BUILT_IN);
    }
    refuseStrayFiles(folder);
    return Layer.in(folder);
  }

  /** A file such as {@code level.yml} would otherwise be ignored without a word. */
  private static void refuseStrayFiles(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        String name = file.getFileName().toString();
        String stem = name.toLowerCase(Locale.ROOT).replaceFirst("s?\\.ya?ml(\\.txt)?$", "");
        if (!YAML_FILES.contains(name)
            && (YAML_FILES.contains(stem + ".yaml") || YAML_FILES.contains(stem + "s.yaml"))
            && name.contains(".")) {
          throw InputException.unknown(Place.of(file), "playbook file", name, YAML_FILES);
        }
      }
    } catch (IOException failure) {
      throw InputException.of(folder, failure);
    }
  }

  /** These layers under one more, which holds the given files. */
  public Layers under(String name, Map<String, String> files) {
    Map<String, String> own = new TreeMap<>(files);
    own.putIfAbsent(
        Layer.INDEX,
        "format: " + FORMAT + "\nextends: " + (isBuiltIn(top()) ? top().name() : "parent") + "\n");
    List<Layer> all = new ArrayList<>();
    layers.forEach(
        layer ->
            all.add(Layer.stored(layer.name(), Map.copyOf(layer.filesRead()), "", layer.folder())));
    all.add(Layer.stored(name, own, "", Optional.empty()));
    return new Layers(all);
  }

  List<Layer> all() {
    return layers;
  }

  Layer top() {
    return layers.get(layers.size() - 1);
  }

  public String name() {
    return top()
        .folder()
        .map(folder -> String.valueOf(folder.toAbsolutePath().normalize().getFileName()))
        .orElse(top().name());
  }

  /** The folders on disk, the playbook's own first. */
  public List<Path> folders() {
    List<Path> folders = new ArrayList<>();
    layers.forEach(layer -> layer.folder().ifPresent(folder -> folders.add(0, folder)));
    return folders;
  }

  /** Every text that was read, by path; what a playbook extends lies under {@code parent/}. */
  public Map<String, String> files() {
    Map<String, String> files = new TreeMap<>();
    for (int depth = 0; depth < layers.size(); depth++) {
      String prefix = PARENT.repeat(depth);
      layers
          .get(layers.size() - 1 - depth)
          .filesRead()
          .forEach((path, text) -> files.put(prefix + path, text));
    }
    return files;
  }

  /** The files of a copy that needs no other folder, with its jars and models. */
  public Map<String, byte[]> copy() {
    Map<String, byte[]> files = new TreeMap<>();
    String prefix = "";
    for (int index = layers.size() - 1; index >= 0; index--, prefix += PARENT) {
      Layer layer = layers.get(index);
      boolean last = index == 0 || isBuiltIn(layers.get(index - 1));
      for (Map.Entry<String, String> file : layer.filesRead().entrySet()) {
        String text =
            !last && file.getKey().equals(Layer.INDEX)
                ? file.getValue().replaceFirst("(?im)^(\\s*extends\\s*:).*$", "$1 parent")
                : file.getValue();
        files.put(prefix + file.getKey(), Layer.bytes(file.getKey(), text));
      }
      if (layer.folder().isPresent()) {
        addBinaries(layer, layer.folder().get(), prefix, files);
      }
      if (last) {
        break;
      }
    }
    return files;
  }

  private static void addBinaries(
      Layer layer, Path folder, String prefix, Map<String, byte[]> files) {
    List<Path> binaries = new ArrayList<>(IndexFile.models(layer));
    try {
      if (Files.isDirectory(folder.resolve("lib"))) {
        try (Stream<Path> code = Files.walk(folder.resolve("lib"))) {
          code.filter(Files::isRegularFile).forEach(binaries::add);
        }
      }
      for (Path file : binaries) {
        files.put(
            prefix + folder.toAbsolutePath().relativize(file.toAbsolutePath()),
            Files.readAllBytes(file));
      }
    } catch (IOException failure) {
      throw InputException.of(folder, failure);
    }
  }

  private static boolean isBuiltIn(Layer layer) {
    return layer.folder().isEmpty() && BUILT_IN.contains(layer.name());
  }

  /** Each layer's version of a YAML file. */
  List<Entry> versions(String file) {
    return layers.stream().map(layer -> layer.yaml(file)).flatMap(Optional::stream).toList();
  }

  /** The keys of several maps; a later value replaces an earlier one and keeps its place. */
  static Map<String, Entry> merged(List<Entry> maps) {
    Map<String, Entry> entries = new LinkedHashMap<>();
    maps.forEach(map -> entries.putAll(map.map()));
    return entries;
  }

  /** What several versions of a file hold under one key. */
  static List<Entry> sections(List<Entry> versions, String key) {
    return versions.stream().map(version -> version.find(key)).flatMap(Optional::stream).toList();
  }
}
