package dev.kickabout.agent.internal.loading;

import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.TextFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** One playbook's own folder, without what it extends. It remembers every file that was read. */
final class Layer {
  static final String INDEX = "playbook.yaml";

  private static final int MOST_MODEL_MEGABYTES = 16;

  private final String name;
  private final Optional<Path> folder;
  private final Function<String, Optional<TextFile>> files;
  private final Map<String, String> read = new TreeMap<>();

  private Layer(String name, Optional<Path> folder, Function<String, Optional<TextFile>> files) {
    this.name = name;
    this.folder = folder;
    this.files = files;
  }

  static Layer builtIn(String name) {
    return new Layer(
        name, Optional.empty(), path -> TextFile.builtIn("playbooks/" + name + "/" + path));
  }

  static Layer in(Path folder) {
    return new Layer(
        folder.toString(),
        Optional.of(folder),
        path ->
            Optional.of(folder.resolve(path))
                .filter(Files::exists)
                .map(file -> isModel(path) ? encoded(file) : TextFile.read(file)));
  }

  /** A policy's network is kept as text, in Base64, so that recordings and jobs carry it along. */
  private static boolean isModel(String path) {
    return path.toLowerCase(Locale.ROOT).endsWith(".onnx");
  }

  private static TextFile encoded(Path file) {
    try {
      if (Files.size(file) > MOST_MODEL_MEGABYTES << 20) {
        throw new InputException(
            Place.of(file),
            "is larger than the limit of " + MOST_MODEL_MEGABYTES + " MB",
            "Export the policy without its critic, or train a smaller one.");
      }
      return new TextFile(
          file.toString(), Base64.getEncoder().encodeToString(Files.readAllBytes(file)));
    } catch (IOException failure) {
      throw InputException.of(file, failure);
    }
  }

  /** The bytes of a file that was read as this text. */
  static byte[] bytes(String path, String text) {
    return isModel(path) ? Base64.getDecoder().decode(text) : text.getBytes(StandardCharsets.UTF_8);
  }

  /** An ONNX file that a value in another file names. */
  byte[] model(Entry reference) {
    if (!isModel(reference.path())) {
      throw reference.error(
          "'" + reference.text() + "' is no .onnx file",
          "Export the policy as docs/python.md describes.");
    }
    return bytes(reference.path(), named(reference).text());
  }

  /** The files whose paths begin with {@code prefix}, such as those kept in a recording. */
  static Layer stored(
      String name, Map<String, String> texts, String prefix, Optional<Path> folder) {
    return new Layer(
        name,
        folder,
        path ->
            Optional.ofNullable(texts.get(prefix + path))
                .map(text -> new TextFile(name + "/" + prefix + path, text)));
  }

  String name() {
    return name;
  }

  Optional<Path> folder() {
    return folder;
  }

  Map<String, String> filesRead() {
    return read;
  }

  Optional<TextFile> find(String path) {
    Optional<TextFile> file = files.apply(path);
    file.ifPresent(found -> read.put(path, found.text()));
    return file;
  }

  /** A file that a value in another file names. */
  TextFile named(Entry reference) {
    String path = reference.path();
    if (!path.matches("[^/\\\\:]+(/[^/\\\\:]+)*") || List.of(path.split("/", -1)).contains("..")) {
      throw reference.error(
          "'" + path + "' lies outside the playbook",
          "Copy the file into the playbook's folder, and name it from there with '/'.");
    }
    return find(path)
        .orElseThrow(
            () ->
                reference.error(
                    "no file '" + path + "' in " + name,
                    "Check its name, or copy it into the playbook's folder."));
  }

  /** A YAML file, unless it is absent or holds nothing but comments. */
  Optional<Entry> yaml(String path) {
    return find(path)
        .filter(
            file ->
                !file.text()
                    .lines()
                    .map(String::strip)
                    .allMatch(line -> line.isEmpty() || line.startsWith("#")))
        .map(Entry::parse);
  }

  Entry index() {
    TextFile file =
        find(INDEX)
            .orElseThrow(
                () ->
                    new InputException(
                        Place.of(name),
                        "is no playbook: it has no " + INDEX,
                        "Make one with 'kickabout init DIR'."));
    return Entry.parse(file)
        .format(Layers.FORMAT)
        .only(
            "format",
            "extends",
            "pitches",
            "formations",
            "learned",
            "set-plays",
            "perceptors",
            "policies");
  }
}
