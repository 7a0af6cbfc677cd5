package dev.kickabout.replay.serverlog;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.input.CloseShieldInputStream;

/**
 * The JSON form of a game log: an array of objects, each with one key that names its record. In
 * version 18 a key {@code type} names it.
 */
final class JsonLog {
  private final Path log;
  private final Transcript transcript;
  private int lineNumber = 1;

  JsonLog(Path log, Transcript transcript) {
    this.log = log;
    this.transcript = transcript;
  }

  void read(InputStream in) throws IOException {
    JsonParser parser = new ObjectMapper().createParser(CloseShieldInputStream.wrap(in));
    try {
      parser.nextToken();
      while (parser.nextToken() == JsonToken.START_OBJECT) {
        lineNumber = parser.currentLocation().getLineNr();
        JsonNode entry = parser.readValueAsTree();
        if (entry.has("type")) {
          take(entry.path("type").asText(), entry.has("params") ? entry.path("params") : entry);
        } else {
          entry.properties().forEach(record -> take(record.getKey(), record.getValue()));
        }
      }
    } catch (JsonProcessingException broken) {
      // A fault at the very end is a cut: only a server that quits in good order closes the array.
      if (parser.releaseBuffered(OutputStream.nullOutputStream()) > 0 || in.read() >= 0) {
        throw fault("this record is not JSON (" + broken.getOriginalMessage() + ")");
      }
    }
  }

  private void take(String name, JsonNode record) {
    switch (name) {
      case "show" -> transcript.show(show(record));
      case "playmode" -> transcript.mode(record.path("mode").asText());
      case "team" -> transcript.teams(standing(record, "l"), standing(record, "r"));
      case "server_param" ->
          record
              .properties()
              .forEach(entry -> transcript.parameter(entry.getKey(), entry.getValue().asDouble()));
      default -> {}
    }
  }

  private static Transcript.Standing standing(JsonNode record, String side) {
    JsonNode team =
        record.has("teams")
            ? record.path("teams").path(side.equals("l") ? 0 : 1)
            : record.path(side);
    return new Transcript.Standing(
        team.path("name").asText(),
        team.path("score").asInt(),
        team.path("pen_score").asInt(),
        team.path("pen_miss").asInt());
  }

  private Show show(JsonNode record) {
    List<Show.Member> players = new ArrayList<>();
    for (JsonNode player : record.path("players")) {
      players.add(
          new Show.Member(
              player.path("side").asText(),
              (int) number(player, "unum"),
              (int) number(player, "state"),
              motion(player),
              number(player, "body"),
              number(player, "neck"),
              player.path("stamina").asDouble(Double.NaN)));
    }
    return new Show((int) number(record, "time"), motion(record.path("ball")), players);
  }

  private Show.Motion motion(JsonNode thing) {
    return new Show.Motion(
        number(thing, "x"), number(thing, "y"), number(thing, "vx"), number(thing, "vy"));
  }

  private double number(JsonNode object, String key) {
    if (!object.path(key).isNumber()) {
      throw fault("the number '" + key + "' is missing in this record");
    }
    return object.path(key).asDouble();
  }

  private InputException fault(String cause) {
    return new InputException(
        new Place(log.toString(), lineNumber), cause, "Mend or remove the record.");
  }
}
