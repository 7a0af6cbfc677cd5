package dev.kickabout.leagues.bridge;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * A part of a line, which knows the way to it. Every reader throws an {@link InputException} that
 * names it when it has another shape. A key whose value is null counts as absent.
 */
record JsonValue(JsonNode node, String path, Place place, Consumer<String> warnings) {
  private static final int LONGEST_WORD = 64;

  /** NaN is parsed only so that its refusal can name the key. */
  private static final ObjectReader JSON =
      new ObjectMapper(
              JsonFactory.builder()
                  .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(32)
                          .maxTokenCount(100_000)
                          .build())
                  .build())
          .reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  static JsonValue parse(byte[] line, Place place, Consumer<String> warnings) {
    if (line.length > LineReader.MOST_BYTES) {
      throw new InputException(
          place,
          "longer than the limit of " + (LineReader.MOST_BYTES >> 20) + " MiB",
          "Send a smaller frame, or a JPEG.");
    }
    String remedy =
        "Send one JSON object a line, such as {\"time\": 0.1, \"odometry\": [0, 0, 0], \"objects\": []}.";
    try {
      JsonNode root = JSON.readTree(line);
      if (!root.isObject()) {
        throw new InputException(place, "not a JSON object", remedy);
      }
      return new JsonValue(root, "", place, warnings);
    } catch (IOException failure) {
      String cause =
          failure instanceof JsonProcessingException json ? json.getOriginalMessage() : "not UTF-8";
      throw new InputException(
          place,
          "not valid JSON: " + cause.split(" \\(start marker|, from `| \\(bound as|\n", 2)[0],
          remedy);
    }
  }

  InputException error(String cause, String remedy) {
    return new InputException(place, "'" + path + "' " + cause, remedy);
  }

  /**
   * Checks that this is an object with these keys. What looks like a slip for a missing key is
   * refused; any other key is the robot's own business, and only draws a warning.
   */
  JsonValue keys(List<String> known) {
    if (!node.isObject()) {
      throw error("must be an object", "Its keys are " + String.join(", ", known) + ".");
    }
    node.fieldNames()
        .forEachRemaining(
            name -> {
              if (!known.contains(name)) {
                String shown =
                    StringUtils.abbreviate(name, LONGEST_WORD).replaceAll("\\p{Cntrl}", "?");
                List<String> meant =
                    known.stream().filter(key -> !node.has(key) && resembles(shown, key)).toList();
                if (!meant.isEmpty()) {
                  throw InputException.unknown(place, "key", shown, meant);
                }
                warnings.accept(
                    "the key '"
                        + shown
                        + "' is ignored. The keys here are "
                        + String.join(", ", known)
                        + ".");
              }
            });
    return this;
  }

  private static boolean resembles(String name, String key) {
    return new LevenshteinDistance(key.length() / 3).apply(name.toLowerCase(Locale.ROOT), key) >= 0;
  }

  Optional<JsonValue> find(String key) {
    return node.hasNonNull(key)
        ? Optional.of(part(node.get(key), path.isEmpty() ? key : path + "." + key))
        : Optional.empty();
  }

  JsonValue get(String key) {
    return find(key)
        .orElseThrow(
            () ->
                new InputException(
                    place,
                    "'" + key + "' is missing" + (path.isEmpty() ? "" : " from '" + path + "'"),
                    "Add it."));
  }

  private JsonValue part(JsonNode inner, String way) {
    return new JsonValue(inner, way, place, warnings);
  }

  List<JsonValue> list(int least, int most) {
    if (!node.isArray() || node.size() < least || node.size() > most) {
      throw error(
          "must be a list of " + (least == most ? "" : least + " to ") + most + " items",
          "See schemas/bridge.schema.json.");
    }
    return IntStream.range(0, node.size())
        .mapToObj(index -> part(node.get(index), path + "[" + index + "]"))
        .toList();
  }

  /** The items under a key, or none where it is absent. */
  List<JsonValue> list(String key, int most) {
    return find(key).map(value -> value.list(0, most)).orElse(List.of());
  }

  double number(double least, double most) {
    if (!node.isNumber() || !Double.isFinite(node.doubleValue())) {
      throw error(
          "is not a finite number", "Send one without quotes, or leave out what is not known.");
    }
    if (node.doubleValue() < least || node.doubleValue() > most) {
      throw error(
          "is " + node.asText() + ", outside " + plain(least) + " to " + plain(most),
          "The units are metres, radians and seconds.");
    }
    return node.doubleValue();
  }

  double number(String key, double least, double most, double otherwise) {
    return find(key).map(value -> value.number(least, most)).orElse(otherwise);
  }

  int whole(int least, int most) {
    if (!node.canConvertToExactIntegral()
        || node.doubleValue() < least
        || node.doubleValue() > most) {
      throw error("must be a whole number", "Give one from " + least + " to " + most + ".");
    }
    return node.intValue();
  }

  /** Exactly {@code count} numbers, none larger than {@code largest}. */
  double[] numbers(int count, double largest) {
    return list(count, count).stream()
        .mapToDouble(item -> item.number(-largest, largest))
        .toArray();
  }

  boolean flag(String key) {
    Optional<JsonValue> value = find(key);
    if (value.isPresent() && !value.get().node.isBoolean()) {
      throw value.get().error("must be true or false", "Send it without quotes.");
    }
    return value.isPresent() && value.get().node.booleanValue();
  }

  String word() {
    if (!node.isTextual()
        || node.textValue().isBlank()
        || node.textValue().length() > LONGEST_WORD) {
      throw error("must be a word", "Send a string of at most " + LONGEST_WORD + " characters.");
    }
    return node.textValue().strip().toLowerCase(Locale.ROOT);
  }

  String oneOf(String what, List<String> known) {
    if (!known.contains(word())) {
      throw InputException.unknown(place, what, word(), known);
    }
    return word();
  }

  byte[] bytes() {
    try {
      if (node.isTextual()) {
        return node.binaryValue();
      }
    } catch (IOException expected) {
      // Refused below, like any other value that is not base64.
    }
    throw error("is not base64", "Send the bytes as a padded base64 string.");
  }

  private static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
