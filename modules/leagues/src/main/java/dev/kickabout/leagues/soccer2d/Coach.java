package dev.kickabout.leagues.soccer2d;

import dev.kickabout.bodies.disc.Disc;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.leagues.internal.MalformedMessage;
import dev.kickabout.leagues.internal.SExpression;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;

/** The online coach, who gives each shirt a player type before the kick-off. */
final class Coach {
  static final int PORT_OFFSET = 2;

  /** Who gets the better types. A formation gives its hardest races to the first of these. */
  private static final List<Integer> SHIRTS_BY_NEED = List.of(11, 4, 5, 3, 2, 10, 9, 1, 6, 7, 8);

  private static final int BEFORE_KEEPER = 4;
  private static final Duration ANSWER_WAIT = Duration.ofMillis(1500);
  private static final Duration RETRY_PAUSE = Duration.ofMillis(300);
  private static final int TRIES = 3;

  /** The races that decide most balls, in metres. */
  private static final List<Double> RACES = List.of(4.0, 10.0, 25.0);

  /** The seconds over all those races that each point of stamina regained a cycle is worth. */
  private static final double WORTH_OF_REGAIN = 0.008;

  private final UdpLink link;
  private final ServerParameters parameters = new ServerParameters();

  private final Map<Integer, Integer> given = new TreeMap<>();

  private Coach(UdpLink link) {
    this.link = link;
  }

  /** The coach of a team, unless the server does not let it in. */
  static Optional<Coach> join(UdpLink link, String teamName) {
    return link.greet("(init " + teamName + " (version 19))")
        .filter(answer -> !answer.head().equals("error"))
        .map(answer -> new Coach(link));
  }

  /**
   * Assigns types to the shirts from 1 to {@code teamSize}.
   *
   * @param patience how long to wait for players who have not joined yet
   * @return what went wrong, if anything; the server then picks the types that are left open
   */
  Optional<String> assignTypes(int teamSize, Duration patience) {
    long deadline = System.nanoTime() + patience.toNanos();
    long enough = System.nanoTime() + ANSWER_WAIT.toNanos();
    while (!parameters.hasAllTypes() && System.nanoTime() < enough) {
      link.receive(ANSWER_WAIT).ifPresent(this::learn);
    }
    List<Integer> shirts = SHIRTS_BY_NEED.stream().filter(shirt -> shirt <= teamSize).toList();
    List<Integer> types = typesFor(shirts);
    Optional<String> trouble =
        types.size() < shirts.size() ? Optional.of("too few player types came") : Optional.empty();
    for (int index = 0; index < shirts.size() && trouble.isEmpty(); index++) {
      trouble = change(shirts.get(index), types.get(index), deadline);
      given.put(shirts.get(index), types.get(index));
    }
    if (trouble.isPresent()) {
      given.clear();
    }
    return trouble;
  }

  /** A type for each shirt. The keeper's is the best in goal, of those that the first few leave. */
  private List<Integer> typesFor(List<Integer> shirts) {
    List<Integer> types = new ArrayList<>(bestFirst(parameters));
    int keeper = shirts.indexOf(1);
    if (keeper > BEFORE_KEEPER && types.size() > keeper) {
      Integer best =
          Collections.max(
              types.subList(BEFORE_KEEPER, types.size()),
              Comparator.comparingDouble(type -> parameters.body(type).goalCover()));
      types.remove(best);
      types.add(keeper, best);
    }
    return types;
  }

  /** Those of the team as {@link #assignTypes} left it; none where the server picked its types. */
  Substitutions substitutions(String teamName) {
    List<Integer> bench =
        bestFirst(parameters).stream().filter(type -> !given.containsValue(type)).toList();
    return new Substitutions(parameters, teamName, given, bench);
  }

  private void learn(SExpression message) {
    try {
      if (Set.of("server_param", "player_param", "player_type").contains(message.head())) {
        parameters.read(message);
      }
    } catch (MalformedMessage expected) {
      // A type that we cannot read is not chosen.
    }
  }

  static List<Integer> bestFirst(ServerParameters parameters) {
    Map<Integer, Double> slowness = new TreeMap<>();
    parameters.types().forEach(type -> slowness.put(type, slowness(parameters.body(type))));
    return slowness.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The time to get within reach of balls that lie off to the side, less a credit for stamina. */
  private static double slowness(Disc body) {
    Mover standing = new Mover(FieldPoint.ORIGIN, Vector.ZERO, OptionalDouble.of(1));
    double reach = body.build().reach();
    return RACES.stream()
            .mapToDouble(metres -> body.secondsToReach(standing, new FieldPoint(metres, 0), reach))
            .sum()
        - WORTH_OF_REGAIN * body.figures().getOrDefault("stamina-inc-max", 0.0);
  }

  private Optional<String> change(int shirt, int type, long deadline) {
    String refusal = "no answer";
    for (int tried = 0; tried < TRIES; tried++) {
      link.send("(change_player_type " + shirt + " " + type + ")");
      Optional<SExpression> answer = answer(ANSWER_WAIT);
      if (answer.isPresent()) {
        refusal = answer.get().size() > 1 ? answer.get().word(1) : "";
        // A type that is "gone" on a second try went to this shirt, and the first answer was lost.
        if (answer.get().head().equals("ok") || refusal.equals("no_left_of_that_type")) {
          return Optional.empty();
        }
        if (refusal.equals("no_such_player") && System.nanoTime() < deadline) {
          answer(RETRY_PAUSE);
          tried--;
        }
      }
    }
    return Optional.of(
        "the coach could not give player "
            + shirt
            + " its type ("
            + refusal.replaceAll("[^\\w ]", "")
            + ")");
  }

  private Optional<SExpression> answer(Duration wait) {
    long deadline = System.nanoTime() + wait.toNanos();
    Optional<SExpression> message = Optional.empty();
    while (message.isEmpty() && System.nanoTime() < deadline) {
      message =
          link.receive(Duration.ofNanos(deadline - System.nanoTime()))
              .filter(heard -> Set.of("ok", "warning", "error").contains(heard.head()));
    }
    return message;
  }
}
