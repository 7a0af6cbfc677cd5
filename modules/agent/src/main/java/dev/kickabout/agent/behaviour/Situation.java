package dev.kickabout.agent.behaviour;

import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Rules;
import dev.kickabout.agent.parameter.ParameterRecords;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.percept.Percept;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** All that a behaviour or a fluent may know in one cycle. Nothing in it can be changed. */
public interface Situation {
  Briefing briefing();

  /** The body as it is now; a league may change its figures during a match. */
  Body body();

  Percept percept();

  Belief belief();

  SemanticMap map();

  String level();

  /** While roles are being given out, the role of the cycle before. */
  String role();

  /** While fluents are being read, the task of the cycle before. */
  Optional<Task> task();

  /** Goes up when an episode begins: what a fluent remembers of the last one is then void. */
  int episode();

  /** When the present episode began. */
  default double episodeBeganAt() {
    return Double.NEGATIVE_INFINITY;
  }

  /** When the last episode ended with its goal met; minus infinity if none has. */
  double goalMetAt();

  /** When the ball last went from one of us to another; minus infinity if it has not. */
  default double passedAt() {
    return Double.NEGATIVE_INFINITY;
  }

  /** The rules of play as they stand. */
  default Rules rules() {
    return Rules.NONE;
  }

  /**
   * For each aim, the best option that the rules permit the player now; the best of all first. They
   * are searched for on demand, so there are none once a later cycle has begun.
   */
  default List<Option> options() {
    return List.of();
  }

  /** The team's formation for the present score and time. */
  Formation formation();

  /** The playbook's value for this body, role and player. */
  double value(Parameter parameter);

  /** The same for a whole record of them; see {@link dev.kickabout.agent.parameter.Spec}. */
  default <T extends Record> T parameters(Class<T> type) {
    return ParameterRecords.fill(
        type,
        spec -> value(new Parameter(spec.key(), spec.usualFor(body()), spec.least(), spec.most())));
  }

  /**
   * What one of the domain's objects stands for, if {@code bindings.yaml} lists it under places.
   */
  default Optional<Spot> spot(String object) {
    return Optional.empty();
  }

  default boolean isBall(String object) {
    return spot(object).equals(Optional.of(Spot.BALL));
  }

  /** The aims of the options that the task stands for. */
  default Set<Option.Aim> taskAims() {
    return Set.of();
  }

  default double time() {
    return belief().time();
  }

  default GameState game() {
    return percept().game();
  }

  default Self self() {
    return belief().self();
  }

  default Optional<Ball> ball() {
    return belief().ball();
  }

  /** The player of a team who is nearest to a spot, ourselves left out. */
  default Optional<OtherPlayer> nearest(Team team, FieldPoint spot) {
    OtherPlayer nearest = null;
    double least = Double.POSITIVE_INFINITY;
    for (OtherPlayer player : belief().players()) {
      if (player.team() == team && player.position().distanceTo(spot) < least) {
        least = player.position().distanceTo(spot);
        nearest = player;
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** How far the nearest opponent is from a spot; infinite with none. */
  default double room(FieldPoint spot) {
    return nearest(Team.THEIRS, spot)
        .map(opponent -> opponent.position().distanceTo(spot))
        .orElse(Double.POSITIVE_INFINITY);
  }
}
