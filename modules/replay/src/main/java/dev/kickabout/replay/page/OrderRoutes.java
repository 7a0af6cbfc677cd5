package dev.kickabout.replay.page;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.order.Call;
import dev.kickabout.game.percept.Order;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;

/** Takes a coach's orders, from the server's own page alone. */
final class OrderRoutes {
  private static final String TOKEN_HEADER = "X-Kickabout-Token";

  private static final int TOKEN_BYTES = 16;

  private final String token;
  private final ObjectMapper json = new ObjectMapper();
  private final Supplier<Optional<OrderDesk>> desk;
  private final Supplier<List<Order>> heard;

  /** Takes what gives the desk while orders can be given, and the orders that the team has. */
  OrderRoutes(Supplier<Optional<OrderDesk>> desk, Supplier<List<Order>> heard) {
    this.desk = desk;
    this.heard = heard;
    byte[] secret = new byte[TOKEN_BYTES];
    new SecureRandom().nextBytes(secret);
    token = HexFormat.of().formatHex(secret);
  }

  /** Goes into the page, which no other site can read. */
  String token() {
    return token;
  }

  /**
   * Answers {@code {name, rule}} or {@code {drop}}; the call is only checked unless {@code given}.
   */
  void answer(Context request, boolean given) throws IOException {
    boolean ownPage =
        ("http://" + request.host()).equals(request.header("Origin"))
            && MessageDigest.isEqual(
                token.getBytes(StandardCharsets.UTF_8),
                String.valueOf(request.header(TOKEN_HEADER)).getBytes(StandardCharsets.UTF_8));
    if (!ownPage) {
      throw new ForbiddenResponse();
    }
    Object answer;
    try {
      OrderDesk open =
          desk.get()
              .orElseThrow(
                  () ->
                      new InputException(
                          Place.of("order"),
                          "no team is taking orders",
                          "Give them while a run is watched."));
      Call call = call(json.readTree(request.bodyAsBytes()));
      answer = given ? open.give(call, heard.get()) : open.check(call, heard.get());
    } catch (JsonProcessingException garbled) {
      throw new BadRequestResponse();
    } catch (InputException refused) {
      answer =
          Map.of(
              "refusal",
              String.valueOf(refused.getMessage())
                  .replaceFirst("^order: ", "")
                  .replace("\n  ", ". "));
    }
    request.contentType("application/json").result(json.writeValueAsBytes(answer));
  }

  private static Call call(JsonNode body) {
    if (body.has("drop")) {
      return Call.dropping(0, body.path("drop").asText());
    }
    String rule = body.path("rule").asText().strip();
    return Call.giving(
        0, new Order(StringUtils.defaultIfEmpty(body.path("name").asText().strip(), rule), rule));
  }
}
