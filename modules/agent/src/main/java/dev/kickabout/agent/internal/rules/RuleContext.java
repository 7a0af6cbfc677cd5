package dev.kickabout.agent.internal.rules;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.events.EventObserver;
import dev.kickabout.agent.internal.events.PastHypothesis;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.rules.RuleSet;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.zone.State;
import dev.kickabout.rules.zone.Terrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What one cycle's questions to the rules are answered from.
 *
 * @param binding the numbers of the rules that bind this player now
 * @param hypotheses the likeliest first
 * @param caution the greatest risk of a breach that the player takes of its own accord
 */
public record RuleContext(
    RuleSet rules,
    BitSet binding,
    List<PastHypothesis> hypotheses,
    Terrain terrain,
    Situation situation,
    double caution) {

  private static final int AROUND = 8;

  public int self() {
    return situation.briefing().number();
  }

  int shirtOrUnknown(int shirt) {
    return shirt < 1 || shirt > rules.team().size() ? EventObserver.unknownShirt(rules) : shirt;
  }

  boolean pursues() {
    return situation.parameters(RuleParameters.class).pursuitFactor() > 0;
  }

  double graceSeconds() {
    return situation.parameters(RuleParameters.class).graceSeconds();
  }

  Rollout rollout(PastHypothesis hypothesis) {
    return new Rollout(rules, terrain, hypothesis.past(), hypothesis.possession());
  }

  boolean breaks(Rollout rollout) {
    return rollout.broken().intersects(binding);
  }

  long zonesAt(int subject, FieldPoint spot) {
    return subject > rules.team().size() ? 0 : rules.zonesAt(subject, spot, terrain);
  }

  /** How far from its believed place the ball may be when it is played. */
  double doubtMetres() {
    double reach = situation.body().build().reach();
    double error =
        situation.self().error().spread()
            + situation.ball().map(ball -> ball.error().spread()).orElse(0.0);
    return reach / 3 + Math.min(1.5 * error, 1.5 * reach);
  }

  /**
   * One spot of each sort that the rules tell apart, within a margin of where a player touches the
   * ball. The spot itself comes first.
   *
   * @param origins where the touch before may have been
   */
  Map<List<Long>, FieldPoint> sorts(
      int shirt, FieldPoint spot, double margin, List<FieldPoint> origins) {
    boolean backward = rules.names(PlayEvent.BACKWARD);
    boolean zoned =
        rules.zonesNamedFor(State.BALL) != 0
            || (shirt <= rules.team().size() && rules.zonesNamedFor(shirt) != 0);
    Map<List<Long>, FieldPoint> sorts = new LinkedHashMap<>();
    for (FieldPoint tried : backward || zoned ? ring(spot, margin) : List.of(spot)) {
      long behind = 0;
      for (int index = 0; index < origins.size() && backward; index++) {
        behind |= terrain.isBackward(origins.get(index), tried) ? 1L << index : 0;
      }
      sorts.putIfAbsent(List.of(zonesAt(State.BALL, tried), zonesAt(shirt, tried), behind), tried);
    }
    return sorts;
  }

  List<FieldPoint> lastTouches() {
    return hypotheses.stream().map(hypothesis -> hypothesis.possession().last().at()).toList();
  }

  /** A spot, and those at a distance round it. */
  static List<FieldPoint> ring(FieldPoint spot, double radius) {
    double slant = radius * Math.sqrt(0.5);
    List<FieldPoint> ring = new ArrayList<>(AROUND + 1);
    ring.add(spot);
    for (int sign = -1; sign <= 1; sign += 2) {
      ring.add(new FieldPoint(spot.x() + sign * radius, spot.y()));
      ring.add(new FieldPoint(spot.x(), spot.y() + sign * radius));
      ring.add(new FieldPoint(spot.x() + sign * slant, spot.y() + slant));
      ring.add(new FieldPoint(spot.x() + sign * slant, spot.y() - slant));
    }
    return ring;
  }
}
