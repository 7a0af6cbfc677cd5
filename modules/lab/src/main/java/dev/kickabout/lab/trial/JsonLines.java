package dev.kickabout.lab.trial;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.Optional;

/** Records as lines of JSON, for the result log and for the pipe to Spark. */
public final class JsonLines {
  private final ObjectMapper json = new ObjectMapper();

  public String write(Object value) {
    try {
      return json.writeValueAsString(value);
    } catch (JsonProcessingException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Absent if the line is not one of this type. */
  public <T> Optional<T> read(String line, Class<T> type) {
    try {
      return Optional.ofNullable(json.readValue(line, type));
    } catch (JsonProcessingException malformed) {
      return Optional.empty();
    }
  }
}
