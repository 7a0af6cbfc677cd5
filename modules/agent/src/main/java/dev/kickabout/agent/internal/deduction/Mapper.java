package dev.kickabout.agent.internal.deduction;

import dev.kickabout.agent.semantics.Element;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.belief.Thing;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Pitch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes the semantic map from the belief, and says which goal is whose. */
public final class Mapper {
  /** Mapped things stand still, so while none comes or goes the map is redrawn only this often. */
  private static final double REDRAW_SECONDS = 0.2;

  private static final double REDRAW_SECONDS_IN_A_FIXTURE = 10;

  /**
   * How near a goalpost must be to a pitch's post to be that post, as a share of the goal's width.
   */
  private static final double SAME_POST = 0.25;

  private final Hierarchy hierarchy;
  private final Deduction deduction;
  private final BallMemory ballMemory = new BallMemory();
  private final double redrawSeconds;
  private SemanticMap map =
      new SemanticMap(List.of(), Map.of(), Optional.empty(), Optional.empty());
  private double drawnAt = Double.NEGATIVE_INFINITY;
  private long drawnFrom;

  public Mapper(Hierarchy hierarchy, Briefing briefing) {
    this.hierarchy = hierarchy;
    this.deduction = new Deduction(hierarchy, briefing.body().name());
    this.redrawSeconds =
        briefing.fixture().isPresent() ? REDRAW_SECONDS_IN_A_FIXTURE : REDRAW_SECONDS;
  }

  /** The same instance comes back for as long as the map has not been redrawn. */
  public SemanticMap read(Belief belief) {
    boolean hasBall = ballMemory.hasBall(belief);
    long contents = contents(belief, hasBall);
    if (contents != drawnFrom || belief.time() - drawnAt >= redrawSeconds) {
      map = draw(belief, hasBall);
      drawnAt = belief.time();
      drawnFrom = contents;
    }
    return map;
  }

  private static long contents(Belief belief, boolean hasBall) {
    int teams = 0;
    for (OtherPlayer player : belief.players()) {
      teams |= 1 << player.team().ordinal();
    }
    long hash = (belief.frame() * 8L + teams) * 2 + (hasBall ? 1 : 0);
    for (Thing thing : belief.things()) {
      hash = hash * 1_000_003 + thing.id() + 1;
    }
    return hash;
  }

  private SemanticMap draw(Belief belief, boolean hasBall) {
    List<Element> seen = new ArrayList<>();
    FieldPoint start = belief.start().position();
    if (hasBall) {
      seen.add(
          hierarchy.seen(Kinds.BALL, Kinds.BALL, belief.ball().map(Ball::position).orElse(start)));
    }
    addOneOf(Team.OURS, Hierarchy.TEAMMATE, belief, seen);
    addOneOf(Team.THEIRS, Hierarchy.OPPONENT, belief, seen);
    belief.pitch().ifPresent(pitch -> seen.addAll(furniture(pitch)));
    for (Thing thing : belief.things()) {
      if (belief.pitch().filter(pitch -> isPostOf(pitch, thing)).isEmpty()) {
        seen.add(hierarchy.seen("#" + thing.id(), thing.kind(), thing.position()));
      }
    }
    // A pitch brings its own goals, so whatever else lies about on it makes none.
    List<Element> elements =
        deduction.close(seen, belief.pitch().isPresent() ? Set.of(SemanticMap.GOAL) : Set.of());
    elements.sort(Comparator.comparingDouble(element -> element.position().distanceTo(start)));
    GoalAssignment goals =
        belief.pitch().map(GoalAssignment::of).orElseGet(() -> GoalAssignment.of(elements, start));
    return new SemanticMap(
        List.copyOf(elements), Hierarchy.predicatesOf(elements), goals.target(), goals.own());
  }

  private void addOneOf(Team team, String concept, Belief belief, List<Element> seen) {
    belief.players().stream()
        .filter(player -> player.team() == team)
        .findFirst()
        .ifPresent(player -> seen.add(hierarchy.seen(concept, concept, player.position())));
  }

  private List<Element> furniture(Pitch pitch) {
    List<Element> elements = new ArrayList<>();
    elements.add(hierarchy.seen(pitch.name(), Hierarchy.FIELD_LINES, FieldPoint.ORIGIN));
    for (Team team : List.of(Team.OURS, Team.THEIRS)) {
      Element right = hierarchy.seen(team + "-y", Kinds.GOALPOST, pitch.goalOf(team).from());
      Element left = hierarchy.seen(team + "+y", Kinds.GOALPOST, pitch.goalOf(team).to());
      elements.addAll(List.of(right, left, hierarchy.whole(SemanticMap.GOAL, right, left)));
    }
    return elements;
  }

  private static boolean isPostOf(Pitch pitch, Thing thing) {
    double width = pitch.layout().goal().width();
    FieldPoint folded =
        new FieldPoint(Math.abs(thing.position().x()), Math.abs(thing.position().y()));
    return thing.kind().equals(Kinds.GOALPOST)
        && folded.distanceTo(pitch.goalOf(Team.THEIRS).to()) < SAME_POST * width;
  }
}
