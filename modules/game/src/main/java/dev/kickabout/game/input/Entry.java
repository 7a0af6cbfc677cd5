package dev.kickabout.game.input;

import dev.kickabout.game.geometry.FieldPoint;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * A value in a YAML file, which knows its line. Keys and words are read in lower case. Every reader
 * throws an {@link InputException} that names the place when the value is of another shape.
 */
public final class Entry {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
  private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?\\d+,\\d+");

  private final Place place;
  private final String key;
  private final Node node;

  private Entry(String file, String key, Node begins, Node node) {
    this.place = new Place(file, begins.getStartMark().getLine() + 1);
    this.key = key;
    this.node = node;
  }

  public static Entry parse(TextFile file) {
    Node root = YamlTree.parse(file);
    return new Entry(file.name(), "the file", root, root);
  }

  /** Named values from a file of another kind, such as the attributes of an XML element. */
  public static Entry of(Place place, Map<String, String> values) {
    Mark mark = new Mark(place.file(), 0, place.line() - 1, 0, new int[0], 0);
    Function<String, Node> scalar =
        text -> new ScalarNode(Tag.STR, text, mark, mark, DumperOptions.ScalarStyle.PLAIN);
    List<NodeTuple> pairs =
        values.entrySet().stream()
            .map(pair -> new NodeTuple(scalar.apply(pair.getKey()), scalar.apply(pair.getValue())))
            .toList();
    Node map = new MappingNode(Tag.MAP, true, pairs, mark, mark, DumperOptions.FlowStyle.FLOW);
    return new Entry(place.file(), "the element", map, map);
  }

  public Place place() {
    return place;
  }

  public InputException error(String cause, String remedy) {
    return new InputException(place, cause, remedy);
  }

  public boolean isMap() {
    return node instanceof MappingNode;
  }

  public boolean isList() {
    return node instanceof SequenceNode;
  }

  private boolean isBlank() {
    return node.getTag().equals(Tag.NULL);
  }

  /** The keys and their values, in the file's order. */
  public Map<String, Entry> map() {
    Map<String, Entry> entries = new LinkedHashMap<>();
    if (isBlank()) {
      return entries;
    }
    if (!(node instanceof MappingNode mapping)) {
      throw error(
          "expected keys with values for " + key,
          "Write 'key: value', with a space after the colon.");
    }
    for (NodeTuple pair : mapping.getValue()) {
      String name = new Entry(place.file(), "a key", pair.getKeyNode(), pair.getKeyNode()).word();
      Entry value =
          new Entry(place.file(), "'" + name + "'", pair.getKeyNode(), pair.getValueNode());
      Entry earlier = entries.put(name, value);
      if (earlier != null) {
        throw value.error(
            "the key '" + name + "' is repeated from line " + earlier.place.line(),
            "Keep one of the two.");
      }
    }
    return entries;
  }

  /** Refuses any key but these, and returns this entry. */
  public Entry only(String... keys) {
    return only(List.of(keys));
  }

  /** Refuses any key but these, and returns this entry. */
  public Entry only(Collection<String> keys) {
    map()
        .forEach(
            (name, value) -> {
              if (value.isBlank() && name.matches("\\d+")) {
                throw value.error(
                    "a stray number '" + name + "', as a decimal comma leaves",
                    "Write decimals with a point, as in 1.5.");
              }
              if (!keys.contains(name)) {
                throw InputException.unknown(value.place, "key", name, keys);
              }
            });
    return this;
  }

  public Optional<Entry> find(String name) {
    return Optional.ofNullable(map().get(name));
  }

  public Entry get(String name) {
    return find(name)
        .orElseThrow(
            () ->
                error("the key '" + name + "' is missing", "Add '" + name + ":' with its value."));
  }

  /** The items of a list. A single value counts as a list of one, and no value as an empty list. */
  public List<Entry> list() {
    if (node instanceof SequenceNode sequence) {
      return sequence.getValue().stream()
          .map(item -> new Entry(place.file(), key, item, item))
          .toList();
    }
    return isBlank() ? List.of() : List.of(this);
  }

  /** The items under a key, or none where the key is absent. */
  public List<Entry> list(String name) {
    return find(name).map(Entry::list).orElse(List.of());
  }

  /** The text as it was typed. */
  public String text() {
    Mark start = node.getStartMark();
    // YAML takes a leading '!' for a tag and drops it, which would turn a formula round.
    int[] letters = start.getBuffer();
    int at = start.getPointer();
    if (at + 1 < letters.length && letters[at] == '!' && letters[at + 1] != '!') {
      throw error("YAML drops the '!' at the start of " + key, "Put the text in quotes.");
    }
    if (!(node instanceof ScalarNode scalar) || scalar.getValue().isBlank()) {
      throw error(
          "expected one value for " + key,
          "Write a single word or number here, and quote text that begins with '!'.");
    }
    return scalar.getValue().strip();
  }

  /** A relative path, with {@code /} between its parts whichever way it was typed. */
  public String path() {
    return text().replace('\\', '/').replaceFirst("^(\\./)+", "");
  }

  public String word() {
    return text().toLowerCase(Locale.ROOT);
  }

  /** The one of {@code known} that this word is, in whatever letter case. */
  public String oneOf(String what, Collection<String> known) {
    String word = text();
    return known.stream()
        .filter(word::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(() -> InputException.unknown(place, what, word, known));
  }

  /** The constant that this word names: {@code kick-in} names {@code KICK_IN}. */
  public <E extends Enum<E>> E oneOf(String what, Class<E> type) {
    List<String> words = Stream.of(type.getEnumConstants()).map(Entry::wordFor).toList();
    return type.getEnumConstants()[words.indexOf(oneOf(what, words))];
  }

  /** How files spell a constant. */
  public static String wordFor(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public boolean flag() {
    return List.of("true", "yes", "on")
        .contains(oneOf("answer", List.of("true", "false", "yes", "no", "on", "off")));
  }

  /** A finite number from {@code least} to {@code most}. */
  public double number(double least, double most) {
    String text = text();
    if (DECIMAL_COMMA.matcher(text).matches()) {
      throw error("'" + text + "' has a decimal comma", "Write " + text.replace(',', '.') + ".");
    }
    if (!NUMBER.matcher(text).matches()) {
      throw error(
          "expected a number for " + key + ", not '" + text + "'",
          "Write a plain number without a unit, such as 1.5.");
    }
    double value = Double.parseDouble(text);
    if (value < least || value > most) {
      throw error(
          key + " is " + text + ", which is out of range",
          "Give a number from " + plain(least) + " to " + plain(most) + ".");
    }
    return value;
  }

  /** The number under a key, or {@code otherwise} where the key is absent. */
  public double number(String name, double least, double most, double otherwise) {
    return find(name).map(value -> value.number(least, most)).orElse(otherwise);
  }

  public int whole(int least, int most) {
    double value = number(least, most);
    if (value != Math.rint(value)) {
      throw error(
          "expected a whole number for " + key + ", not " + text(), "Leave out the fraction.");
    }
    return (int) value;
  }

  /** Exactly two items, such as {@code [x, y]}. */
  public List<Entry> pair() {
    List<Entry> items = list();
    if (items.size() != 2) {
      throw error(
          "expected two values for " + key + ", not " + items.size(),
          "Write [a, b], with a point for decimals: a decimal comma splits a number in two.");
    }
    return items;
  }

  /** A point {@code [x, y]} in metres, within a kilometre of the origin. */
  public FieldPoint point() {
    List<Entry> xy = pair();
    return new FieldPoint(xy.get(0).number(-1000, 1000), xy.get(1).number(-1000, 1000));
  }

  /** Refuses a file whose {@code format} is later than this version of Kickabout reads. */
  public Entry format(int latest) {
    find("format")
        .filter(format -> format.whole(1, 1_000_000) > latest)
        .ifPresent(
            format -> {
              throw format.error(
                  "format "
                      + format.text()
                      + " is newer than this Kickabout reads ("
                      + latest
                      + ")",
                  "Upgrade Kickabout.");
            });
    return this;
  }

  private static String plain(double value) {
    return java.math.BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
